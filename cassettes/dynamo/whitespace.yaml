# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 52
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    space-in-match-token whole:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    space-in-match-token stream:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before whole:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before stream:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before whole:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before stream:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace whole:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace stream:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match whole:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match stream:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-ends-with-space whole:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    stop-ends-with-space stream:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    newline-stop whole:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-stop stream:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-after-punctuation whole:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-after-punctuation stream:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    crlf whole:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
    crlf stream:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7db0e3f5-01b9-4112-95ef-485bc32198a5","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fcabe5ec-2029-426b-b77f-483445bcd793","choices":[{"index":0,"message":{"content":"one-two three ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7ebfbf0c-c1f8-4651-9f3e-04984a0a9e77","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7ebfbf0c-c1f8-4651-9f3e-04984a0a9e77","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7ebfbf0c-c1f8-4651-9f3e-04984a0a9e77","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7ebfbf0c-c1f8-4651-9f3e-04984a0a9e77","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7ebfbf0c-c1f8-4651-9f3e-04984a0a9e77","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7ebfbf0c-c1f8-4651-9f3e-04984a0a9e77","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7ebfbf0c-c1f8-4651-9f3e-04984a0a9e77","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6acf140f-f561-4234-91cc-4505636bde5d","choices":[{"index":0,"message":{"content":"one-two three END four\n","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3285a154-3751-43dd-9410-d2d82550ab40","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4b9a1132-61a8-44fc-ae21-f9fd6f74a3b0","choices":[{"index":0,"message":{"content":"Hello END of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-in-match-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-19f80168-7117-4605-97bf-4aed242f7ec1","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-in-match-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ce806e82-ea43-4505-8d32-25af1c8f380c","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce806e82-ea43-4505-8d32-25af1c8f380c","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce806e82-ea43-4505-8d32-25af1c8f380c","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce806e82-ea43-4505-8d32-25af1c8f380c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce806e82-ea43-4505-8d32-25af1c8f380c","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce806e82-ea43-4505-8d32-25af1c8f380c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce806e82-ea43-4505-8d32-25af1c8f380c","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-78a641a5-0e3c-41ad-b1fc-cd294a461db8","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-78a641a5-0e3c-41ad-b1fc-cd294a461db8","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-78a641a5-0e3c-41ad-b1fc-cd294a461db8","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [run-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-76a8ce82-d957-4297-ad96-988f0a43b936","choices":[{"index":0,"message":{"content":"Hello \t\n END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [run-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4d7344bb-9ebc-46e7-89e1-4f26a3b85c6e","choices":[{"index":0,"message":{"content":"Hello \t\n ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [run-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6261e152-9006-4b6a-92eb-93192f5d7f40","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [run-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-57d2efa4-2469-465d-b24c-f1f9fae1af22","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57d2efa4-2469-465d-b24c-f1f9fae1af22","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57d2efa4-2469-465d-b24c-f1f9fae1af22","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57d2efa4-2469-465d-b24c-f1f9fae1af22","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57d2efa4-2469-465d-b24c-f1f9fae1af22","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57d2efa4-2469-465d-b24c-f1f9fae1af22","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-57d2efa4-2469-465d-b24c-f1f9fae1af22","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-540adeb3-8a39-4246-96d0-01afce04352e","choices":[{"index":0,"message":{"content":"Hello END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [no-break-space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-11f6d516-9f6f-44e6-a2c7-657d8e42b385","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [no-break-space-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5bd696fd-6159-4f2b-9c6b-04a2a46840ff","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bd696fd-6159-4f2b-9c6b-04a2a46840ff","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bd696fd-6159-4f2b-9c6b-04a2a46840ff","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bd696fd-6159-4f2b-9c6b-04a2a46840ff","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bd696fd-6159-4f2b-9c6b-04a2a46840ff","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bd696fd-6159-4f2b-9c6b-04a2a46840ff","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3f56ee7a-04e7-42b4-9c5c-91ad787f0b5b","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f56ee7a-04e7-42b4-9c5c-91ad787f0b5b","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f56ee7a-04e7-42b4-9c5c-91ad787f0b5b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3f56ee7a-04e7-42b4-9c5c-91ad787f0b5b","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-708f229b-a263-4f7c-a2fb-74e99bb9d36f","choices":[{"index":0,"message":{"content":" world END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a3d3768f-831b-4d07-a9e9-5ba0c2155dd2","choices":[{"index":0,"message":{"content":" world ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-54f4b75b-25ee-48e8-8f70-b370b0172658","choices":[{"index":0,"delta":{"content":" world","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-54f4b75b-25ee-48e8-8f70-b370b0172658","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-54f4b75b-25ee-48e8-8f70-b370b0172658","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-54f4b75b-25ee-48e8-8f70-b370b0172658","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-54f4b75b-25ee-48e8-8f70-b370b0172658","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-54f4b75b-25ee-48e8-8f70-b370b0172658","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b2af2cb7-ea08-4aea-92a9-2499024375fb","choices":[{"index":0,"delta":{"content":" world","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2af2cb7-ea08-4aea-92a9-2499024375fb","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2af2cb7-ea08-4aea-92a9-2499024375fb","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2af2cb7-ea08-4aea-92a9-2499024375fb","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-64045de2-ed98-4f56-8315-555a800549cf","choices":[{"index":0,"message":{"content":"one  two\n\nthree,END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [inner-whitespace whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9453bb8c-bc90-4d33-b776-0ed69ff47ae8","choices":[{"index":0,"message":{"content":"one  two\n\nthree,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [inner-whitespace stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":"  "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9d503902-5aca-4ad4-a5d2-4a0c2497e04e","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[{"index":0,"delta":{"content":"  "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-905b2146-5ef3-4327-ab53-6ea84b569e87","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-93d50cbc-e541-4997-bd3a-73799816d266","choices":[{"index":0,"message":{"content":"Hello there \n","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [trailing-without-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4df5c129-281f-464b-8e43-16927f6a7b92","choices":[{"index":0,"message":{"content":"Hello there \n","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [trailing-without-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c9aeb33f-ff5a-46cb-8fde-3a08a7286f63","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c9aeb33f-ff5a-46cb-8fde-3a08a7286f63","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c9aeb33f-ff5a-46cb-8fde-3a08a7286f63","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c9aeb33f-ff5a-46cb-8fde-3a08a7286f63","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c9aeb33f-ff5a-46cb-8fde-3a08a7286f63","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c9aeb33f-ff5a-46cb-8fde-3a08a7286f63","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e7585ac5-a453-4289-b0d3-c0facfe09c14","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e7585ac5-a453-4289-b0d3-c0facfe09c14","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e7585ac5-a453-4289-b0d3-c0facfe09c14","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e7585ac5-a453-4289-b0d3-c0facfe09c14","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e7585ac5-a453-4289-b0d3-c0facfe09c14","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e7585ac5-a453-4289-b0d3-c0facfe09c14","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4eefb688-ab1f-41e9-9543-bdc574533ffe","choices":[{"index":0,"message":{"content":"theEND is END of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c96066cd-3baa-4f4e-bdde-95b0270d42e9","choices":[{"index":0,"message":{"content":"theEND is","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de508577-aadb-4167-8f24-b796e3ae6564","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-658aab4b-db5e-4446-ad09-d49911bdae58","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-658aab4b-db5e-4446-ad09-d49911bdae58","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-658aab4b-db5e-4446-ad09-d49911bdae58","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-658aab4b-db5e-4446-ad09-d49911bdae58","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-658aab4b-db5e-4446-ad09-d49911bdae58","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d09512b5-5848-4fe2-a5b0-9cabbacd6f98","choices":[{"index":0,"message":{"content":"ENDS,END of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-ends-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-791d6982-2e02-4c65-94c3-2fc238674c55","choices":[{"index":0,"message":{"content":"ENDS,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-ends-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[{"index":0,"delta":{"content":"END","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[{"index":0,"delta":{"content":"S"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[{"index":0,"delta":{"content":"END "},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7e9fe6b7-2f12-4e18-bb3e-737db6705a42","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b2704d24-d59a-4c4a-b76f-a3394a17e1c7","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2704d24-d59a-4c4a-b76f-a3394a17e1c7","choices":[{"index":0,"delta":{"content":"ENDS"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2704d24-d59a-4c4a-b76f-a3394a17e1c7","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2704d24-d59a-4c4a-b76f-a3394a17e1c7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2704d24-d59a-4c4a-b76f-a3394a17e1c7","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-stop whole, blank-line-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7ffd9b9e-468d-4ad8-819d-5a827e124bf2","choices":[{"index":0,"message":{"content":"one\ntwo\n\nthree and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0d94134e-b955-45ec-aa5c-f370874f83c5","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-stop stream, blank-line-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b01db9c-4e89-4a8c-afce-5557851b1198","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-65e98fdc-bdde-4675-af00-0b549eb26bc2","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-65e98fdc-bdde-4675-af00-0b549eb26bc2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-65e98fdc-bdde-4675-af00-0b549eb26bc2","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e8b65a88-4b08-4535-a05a-56b838571e74","choices":[{"index":0,"message":{"content":"one\ntwo","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-18736145-1c41-4938-95b5-e3c4c4ee285e","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18736145-1c41-4938-95b5-e3c4c4ee285e","choices":[{"index":0,"delta":{"content":"\ntwo"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18736145-1c41-4938-95b5-e3c4c4ee285e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-18736145-1c41-4938-95b5-e3c4c4ee285e","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3e753935-8c6d-4910-b00d-b4dfd4694f73","choices":[{"index":0,"message":{"content":"Why?\nBecause so","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-after-punctuation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-541e47d0-a157-4154-97c6-6e9a89d0feaa","choices":[{"index":0,"message":{"content":"Why?","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-after-punctuation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-55e4acaf-0116-4123-8b06-7e32d119d808","choices":[{"index":0,"delta":{"content":"Why","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55e4acaf-0116-4123-8b06-7e32d119d808","choices":[{"index":0,"delta":{"content":"?\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55e4acaf-0116-4123-8b06-7e32d119d808","choices":[{"index":0,"delta":{"content":"Because"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55e4acaf-0116-4123-8b06-7e32d119d808","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55e4acaf-0116-4123-8b06-7e32d119d808","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55e4acaf-0116-4123-8b06-7e32d119d808","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e5a231d8-582d-4393-8e65-c7aaf23d7b6a","choices":[{"index":0,"delta":{"content":"Why","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e5a231d8-582d-4393-8e65-c7aaf23d7b6a","choices":[{"index":0,"delta":{"content":"?"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e5a231d8-582d-4393-8e65-c7aaf23d7b6a","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [crlf whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bf404dd6-05e5-4ec1-aaea-db5b67fd2751","choices":[{"index":0,"message":{"content":"one\nX,\r\nX tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [crlf whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-51272f68-70ce-4dad-8767-853f4ca0be09","choices":[{"index":0,"message":{"content":"one\nX,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [crlf stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{"content":"X"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{"content":"\r\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{"content":"X"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccdeadda-e79a-4c03-b32b-220ef2f94850","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [crlf stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-dfc36e05-407a-4d8d-822c-5e93c5886537","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dfc36e05-407a-4d8d-822c-5e93c5886537","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dfc36e05-407a-4d8d-822c-5e93c5886537","choices":[{"index":0,"delta":{"content":"X"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dfc36e05-407a-4d8d-822c-5e93c5886537","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dfc36e05-407a-4d8d-822c-5e93c5886537","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dfc36e05-407a-4d8d-822c-5e93c5886537","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
