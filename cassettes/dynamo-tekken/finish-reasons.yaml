# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo-tekken, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:51Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 6
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
      spelling:
        53544f50: ['5354', 4f50]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
      spelling:
        53544f50: ['5354', 4f50]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      spelling:
        53544f50: ['5354', 4f50]
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-660800ea-3266-43d5-96ad-e3dce7ecc1bb","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1b17001c-9740-4a73-b301-94403f4a12f8","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"ST"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"OP"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":"ST"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":"OP"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d080b3ed-af5c-443d-9183-76357ec2e142","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-233792e7-673e-4f11-a414-8abec466e753","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ace75408-4373-4e10-b216-4a04d5b46854","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ace75408-4373-4e10-b216-4a04d5b46854","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ace75408-4373-4e10-b216-4a04d5b46854","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
