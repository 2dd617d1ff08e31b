# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 40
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
    restart-on-mismatch whole:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-on-mismatch stream:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-keeps-progress whole:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    restart-keeps-progress stream:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b623a0b8-dca1-41f1-a05f-f927363a082f","choices":[{"index":0,"message":{"content":"Hello Al! How are you","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-655ff69d-6a2c-4aa9-b3b5-358e54d90f42","choices":[{"index":0,"message":{"content":"Hello Al! How are you","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[{"index":0,"delta":{"content":" Al"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[{"index":0,"delta":{"content":"!"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[{"index":0,"delta":{"content":" How"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[{"index":0,"delta":{"content":" are"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[{"index":0,"delta":{"content":" you"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a96e767a-96dc-44f2-bd78-032af2906de3","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[{"index":0,"delta":{"content":"Al!"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[{"index":0,"delta":{"content":" How"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[{"index":0,"delta":{"content":" are"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[{"index":0,"delta":{"content":" you"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5a6701d-b0e7-400c-8453-4667bd82f6d9","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-07e06f8b-55b3-4927-9355-5e71533c3f4f","choices":[{"index":0,"message":{"content":"ENTRY,END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9e16dbbb-5e96-4cc5-8c09-108332dbe044","choices":[{"index":0,"message":{"content":"ENTRY,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[{"index":0,"delta":{"content":"EN","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[{"index":0,"delta":{"content":"TRY"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefa0db4-cad5-4231-93de-abbc6b7388b0","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6fce31ed-0e5e-4424-bafb-dc97c169d119","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6fce31ed-0e5e-4424-bafb-dc97c169d119","choices":[{"index":0,"delta":{"content":"ENTRY"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6fce31ed-0e5e-4424-bafb-dc97c169d119","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6fce31ed-0e5e-4424-bafb-dc97c169d119","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6fce31ed-0e5e-4424-bafb-dc97c169d119","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-708fb041-62dd-4d12-a6cd-792f60d005f0","choices":[{"index":0,"message":{"content":"xaabc","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8ef42f1c-97c4-419b-a5b6-f770be9884d7","choices":[{"index":0,"message":{"content":"xa","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8170e458-146a-4162-aaa2-d2184b138630","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8170e458-146a-4162-aaa2-d2184b138630","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8170e458-146a-4162-aaa2-d2184b138630","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8170e458-146a-4162-aaa2-d2184b138630","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8170e458-146a-4162-aaa2-d2184b138630","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8170e458-146a-4162-aaa2-d2184b138630","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8170e458-146a-4162-aaa2-d2184b138630","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-63f9b391-43e2-40e7-96f8-b3c7159a509f","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63f9b391-43e2-40e7-96f8-b3c7159a509f","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63f9b391-43e2-40e7-96f8-b3c7159a509f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63f9b391-43e2-40e7-96f8-b3c7159a509f","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4f5e19c7-43f0-4f24-9958-c9c1edc49f9b","choices":[{"index":0,"message":{"content":"xaaabc","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3bb23c2a-a8d3-46fe-9da3-745f0eb77484","choices":[{"index":0,"message":{"content":"xa","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eba87c78-01d7-4ed7-a488-57184b55e0f0","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b6f0c649-7a04-45a8-958a-9555d3133d48","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f0c649-7a04-45a8-958a-9555d3133d48","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f0c649-7a04-45a8-958a-9555d3133d48","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f0c649-7a04-45a8-958a-9555d3133d48","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-191f1dce-c825-4404-863b-ca6bdca81a94","choices":[{"index":0,"message":{"content":"xabababc tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f9fad1b6-1b88-4080-a271-bcb4aa9e0081","choices":[{"index":0,"message":{"content":"xab","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7b29baa5-ddbc-48ad-b8d7-ebc5262b3058","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c7720ae4-2f8c-4411-bf66-cafd0d0cc1f6","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c7720ae4-2f8c-4411-bf66-cafd0d0cc1f6","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c7720ae4-2f8c-4411-bf66-cafd0d0cc1f6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c7720ae4-2f8c-4411-bf66-cafd0d0cc1f6","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-abc1d895-7eca-42f6-a03f-e77b9554d829","choices":[{"index":0,"message":{"content":"x##### tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ac1b0d25-b482-4199-b11c-c812a244de87","choices":[{"index":0,"message":{"content":"x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e69acff0-1add-4db6-92a0-138a7709f227","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e69acff0-1add-4db6-92a0-138a7709f227","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e69acff0-1add-4db6-92a0-138a7709f227","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e69acff0-1add-4db6-92a0-138a7709f227","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e69acff0-1add-4db6-92a0-138a7709f227","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e69acff0-1add-4db6-92a0-138a7709f227","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e69acff0-1add-4db6-92a0-138a7709f227","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e14d174a-935a-4714-b249-70496c7ea7e6","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e14d174a-935a-4714-b249-70496c7ea7e6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e14d174a-935a-4714-b249-70496c7ea7e6","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e7ef38b8-d2b2-4c26-9769-8e90511ea8a8","choices":[{"index":0,"message":{"content":"a## b# c## and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f1b450c2-c934-44b4-b727-a40eaa070621","choices":[{"index":0,"message":{"content":"a## b# c## and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":" c"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ec35931e-aa61-45f2-bc13-5f30233a3010","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d18991f0-23da-4c35-9b6b-0fb85eac0879","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d18991f0-23da-4c35-9b6b-0fb85eac0879","choices":[{"index":0,"delta":{"content":"## b"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d18991f0-23da-4c35-9b6b-0fb85eac0879","choices":[{"index":0,"delta":{"content":"# c"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d18991f0-23da-4c35-9b6b-0fb85eac0879","choices":[{"index":0,"delta":{"content":"## and"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d18991f0-23da-4c35-9b6b-0fb85eac0879","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d18991f0-23da-4c35-9b6b-0fb85eac0879","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d18991f0-23da-4c35-9b6b-0fb85eac0879","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ca62dff6-fd72-4b63-adf8-20f5ca8ff602","choices":[{"index":0,"message":{"content":"xEN-END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d1bf5ddc-afe8-4ddd-9d52-05d6be463a4e","choices":[{"index":0,"message":{"content":"xEN-","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-99f2c57f-aeaf-4999-bdeb-c8dd67f49b2c","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-99f2c57f-aeaf-4999-bdeb-c8dd67f49b2c","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-99f2c57f-aeaf-4999-bdeb-c8dd67f49b2c","choices":[{"index":0,"delta":{"content":"-EN"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-99f2c57f-aeaf-4999-bdeb-c8dd67f49b2c","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-99f2c57f-aeaf-4999-bdeb-c8dd67f49b2c","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-99f2c57f-aeaf-4999-bdeb-c8dd67f49b2c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-99f2c57f-aeaf-4999-bdeb-c8dd67f49b2c","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b7acbce0-37ca-4215-ae97-d339351a12ca","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b7acbce0-37ca-4215-ae97-d339351a12ca","choices":[{"index":0,"delta":{"content":"EN-"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b7acbce0-37ca-4215-ae97-d339351a12ca","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b7acbce0-37ca-4215-ae97-d339351a12ca","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a45e3c28-c1e3-466c-9799-d04ba6cdf4a8","choices":[{"index":0,"message":{"content":"xENT,E","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4a76100f-cfde-4079-b0fa-0879905971c5","choices":[{"index":0,"message":{"content":"xENT,E","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ccb46d84-e0b6-4c87-8c7b-cd4d41124a0f","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb46d84-e0b6-4c87-8c7b-cd4d41124a0f","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb46d84-e0b6-4c87-8c7b-cd4d41124a0f","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb46d84-e0b6-4c87-8c7b-cd4d41124a0f","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb46d84-e0b6-4c87-8c7b-cd4d41124a0f","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb46d84-e0b6-4c87-8c7b-cd4d41124a0f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb46d84-e0b6-4c87-8c7b-cd4d41124a0f","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-74fe963e-5966-4cae-b60d-34b376ad093b","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74fe963e-5966-4cae-b60d-34b376ad093b","choices":[{"index":0,"delta":{"content":"ENT"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74fe963e-5966-4cae-b60d-34b376ad093b","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74fe963e-5966-4cae-b60d-34b376ad093b","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74fe963e-5966-4cae-b60d-34b376ad093b","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-be623c34-bf27-4f46-ae8b-aa34d9371c0a","choices":[{"index":0,"message":{"content":"GRAND old house","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5d858b10-25ca-46e7-a6c7-c611557324dc","choices":[{"index":0,"message":{"content":"GRAND old house","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1867836b-f423-4d50-aaa2-78b465038101","choices":[{"index":0,"delta":{"content":"GRA","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1867836b-f423-4d50-aaa2-78b465038101","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1867836b-f423-4d50-aaa2-78b465038101","choices":[{"index":0,"delta":{"content":" old"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1867836b-f423-4d50-aaa2-78b465038101","choices":[{"index":0,"delta":{"content":" house"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1867836b-f423-4d50-aaa2-78b465038101","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1867836b-f423-4d50-aaa2-78b465038101","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5b8a6594-8f19-4874-bf13-b6a0d7326845","choices":[{"index":0,"delta":{"content":"GRA","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5b8a6594-8f19-4874-bf13-b6a0d7326845","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5b8a6594-8f19-4874-bf13-b6a0d7326845","choices":[{"index":0,"delta":{"content":" old"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5b8a6594-8f19-4874-bf13-b6a0d7326845","choices":[{"index":0,"delta":{"content":" house"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5b8a6594-8f19-4874-bf13-b6a0d7326845","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5b8a6594-8f19-4874-bf13-b6a0d7326845","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
