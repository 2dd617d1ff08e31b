# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: sglang-router, protocol: openai-chat, model: scripted, version: '0.3.2 (with stopcheck''s worker, which ends each reply)', scripted: true, recorded_at: '2026-12-27T12:04:46Z', release: 3}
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
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6323d1d2-a997-4272-92be-78108fc71cc4","object":"chat.completion","created":1798373097,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Act\nResult: none","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344},"system_fingerprint":"default"}'
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9054d331-9bba-45df-9890-ddd5c242c2f8","object":"chat.completion","created":1798373097,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Act","reasoning_content":null},"finish_reason":"stop","matched_stop":"\nResult:"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Act","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Result","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":":","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" none","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-c5466c87-0d7d-4db4-9df9-1e09fbbe1355","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

        data: [DONE]

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-19acc104-7f66-4879-90be-b53c0d6307d0","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-19acc104-7f66-4879-90be-b53c0d6307d0","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Act","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-19acc104-7f66-4879-90be-b53c0d6307d0","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\nResult:"}]}

        data: {"id":"chatcmpl-19acc104-7f66-4879-90be-b53c0d6307d0","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9a585d6c-baa9-402d-8673-53739dbab371","object":"chat.completion","created":1798373097,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one two END three","reasoning_content":null},"finish_reason":"stop","matched_stop":256},{"index":1,"message":{"role":"assistant","content":"one two END three","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":676,"completion_tokens":10,"total_tokens":686},"system_fingerprint":"default"}'
- stopcheck:
    cells: [two-choices-and-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-245ba17f-4dad-4174-aa3d-437cf4ae77ea","object":"chat.completion","created":1798373097,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one two ","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"},{"index":1,"message":{"role":"assistant","content":"one two ","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":676,"completion_tokens":6,"total_tokens":682},"system_fingerprint":"default"}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","content":"one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-6b052183-09f3-4dd8-a5da-d4af8ac20df9","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":676,"completion_tokens":10,"total_tokens":686}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","content":"one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"END"}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[{"index":1,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"END"}]}

        data: {"id":"chatcmpl-43f08914-17a5-4ad5-9f18-0926f4da79ac","object":"chat.completion.chunk","created":1798373097,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":676,"completion_tokens":6,"total_tokens":682}}

        data: [DONE]

...
