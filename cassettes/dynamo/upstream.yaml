# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T12:04:22Z', release: 3}
  exchanges: 8
  cells:
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    two-choices-and-limit whole:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-and-limit stream:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [newline-in-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f1398eec-1a97-4ae2-86a2-f4d17f21b58b","choices":[{"index":0,"message":{"content":"Act\nResult: none","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-23351a6e-5bff-4e33-a5fb-d1c0f68e39c3","choices":[{"index":0,"message":{"content":"Act","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-be51fecf-cc9c-4ee4-a43d-d44ee38f680f","choices":[{"index":0,"delta":{"content":"Act","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-be51fecf-cc9c-4ee4-a43d-d44ee38f680f","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-be51fecf-cc9c-4ee4-a43d-d44ee38f680f","choices":[{"index":0,"delta":{"content":"Result"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-be51fecf-cc9c-4ee4-a43d-d44ee38f680f","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-be51fecf-cc9c-4ee4-a43d-d44ee38f680f","choices":[{"index":0,"delta":{"content":" none"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-be51fecf-cc9c-4ee4-a43d-d44ee38f680f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-be51fecf-cc9c-4ee4-a43d-d44ee38f680f","choices":[],"created":1798373073,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-34c2961c-259d-422f-99b8-d28a4aec24e4","choices":[{"index":0,"delta":{"content":"Act","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-34c2961c-259d-422f-99b8-d28a4aec24e4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-34c2961c-259d-422f-99b8-d28a4aec24e4","choices":[],"created":1798373073,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-69751e8a-5ac2-4c3a-a19f-dfa904441e51","choices":[{"index":0,"message":{"content":"one two END three","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null},{"index":1,"message":{"content":"one two END three","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices-and-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3cbfee8f-1adb-46bb-80bd-f1297ba4f420","choices":[{"index":0,"message":{"content":"one two ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null},{"index":1,"message":{"content":"one two ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":1,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":1,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[{"index":1,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2500785b-11a5-489a-a670-a800a3149204","choices":[],"created":1798373073,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a8271a24-9bda-4398-a9b7-22f56381cabe","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8271a24-9bda-4398-a9b7-22f56381cabe","choices":[{"index":1,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8271a24-9bda-4398-a9b7-22f56381cabe","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8271a24-9bda-4398-a9b7-22f56381cabe","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8271a24-9bda-4398-a9b7-22f56381cabe","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8271a24-9bda-4398-a9b7-22f56381cabe","choices":[{"index":1,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798373073,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8271a24-9bda-4398-a9b7-22f56381cabe","choices":[],"created":1798373073,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
