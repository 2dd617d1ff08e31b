# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  exchanges: 75
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, kept, match-returned]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, kept, match-returned, terminator-missing]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      known: [fail, kept, match-returned]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      known: [fail, kept, match-returned, terminator-missing]
    space-in-match-token whole:
      fingerprint: 46028c4426ad
      recording: 1
      way: scripted
      stops:
      - [END]
    space-in-match-token stream:
      fingerprint: 46028c4426ad
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    run-before whole:
      fingerprint: 6041e34bf61a
      recording: 1
      way: scripted
      stops:
      - [END]
    run-before stream:
      fingerprint: 6041e34bf61a
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    no-break-space-before whole:
      fingerprint: bac77fb2b303
      recording: 1
      way: scripted
      stops:
      - [END]
    no-break-space-before stream:
      fingerprint: bac77fb2b303
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 1
      way: scripted
      stops:
      - [END]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    inner-whitespace whole:
      fingerprint: 363f32007819
      recording: 1
      way: scripted
      stops:
      - [END]
    inner-whitespace stream:
      fingerprint: 363f32007819
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    trailing-without-match whole:
      fingerprint: cf5914f8e15d
      recording: 1
      way: scripted
      stops:
      - [END]
    trailing-without-match stream:
      fingerprint: cf5914f8e15d
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 1
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 1
      way: scripted
      stops:
      - [' END']
      - [' END']
    stop-ends-with-space whole:
      fingerprint: 093c40af669b
      recording: 1
      way: scripted
      stops:
      - ['END ']
    stop-ends-with-space stream:
      fingerprint: 093c40af669b
      recording: 1
      way: scripted
      stops:
      - ['END ']
      - ['END ']
    newline-stop whole:
      fingerprint: 2905a6f7bd97
      recording: 1
      way: scripted
      stops:
      - - "\n"
    newline-stop stream:
      fingerprint: 2905a6f7bd97
      recording: 1
      way: scripted
      stops:
      - - "\n"
      - - "\n"
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 1
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 1
      way: scripted
      stops:
      - - "\n\n"
      - - "\n\n"
    newline-after-punctuation whole:
      fingerprint: b945e8391c3e
      recording: 1
      way: scripted
      stops:
      - - "\n"
    newline-after-punctuation stream:
      fingerprint: b945e8391c3e
      recording: 1
      way: scripted
      stops:
      - - "\n"
      - - "\n"
    crlf whole:
      fingerprint: fdcf39510729
      recording: 1
      way: scripted
      stops:
      - - "\r\nX"
    crlf stream:
      fingerprint: fdcf39510729
      recording: 1
      way: scripted
      stops:
      - - "\r\nX"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"75d500c2-7cf2-4992-84ed-1b851099e653","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798370913,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5ab62d39-55d8-45bb-8032-264176d1da6d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END","role":"assistant"}}],"created":1798370922,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" "},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{"content":" "},"index":0}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ad63a971-0ba0-486b-8e5e-47a81fd3d6ab","choices":[],"created":1798370922,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"424a0aa4-f87c-46e9-81e3-d0de2c5dde7f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP","role":"assistant"}}],"created":1798370923,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":" "},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"72f24211-6bf2-44b5-8b61-735c277462dd","choices":[],"created":1798370923,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"efdfe641-ef3c-449d-ae68-2f3051677b6c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END of the text","role":"assistant"}}],"created":1798234671,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b24e8ee2-1109-4187-b08b-e2d163c90176","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798234671,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f2b4ed9-5544-4248-ae2b-2e072bda183a","choices":[],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d1b4aff9-6456-4bab-9b13-8d2b94669e36","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1b4aff9-6456-4bab-9b13-8d2b94669e36","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1b4aff9-6456-4bab-9b13-8d2b94669e36","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1b4aff9-6456-4bab-9b13-8d2b94669e36","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1b4aff9-6456-4bab-9b13-8d2b94669e36","choices":[],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [space-in-match-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da359983-2c8a-4c5e-bf5e-db20de97f0ec","choices":[],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [space-in-match-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d65ade43-0000-4d63-879d-858023561988","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d65ade43-0000-4d63-879d-858023561988","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d65ade43-0000-4d63-879d-858023561988","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d65ade43-0000-4d63-879d-858023561988","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d65ade43-0000-4d63-879d-858023561988","choices":[],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"316700e3-57ab-4de9-82f6-07146e46a013","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello \t\n END tail","role":"assistant"}}],"created":1798234672,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a66fd390-a124-4c1c-a063-6591da18b317","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello \t\n END","role":"assistant"}}],"created":1798234672,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"content":"\t"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc08fd49-fb5f-4940-8aa3-a6027449c751","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{"content":"\t"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9e8ce03-5eea-4609-8daa-f6abc3103c6d","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [run-before stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"content":"\t"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1229fffa-b674-4a22-a760-0eac16b9c344","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [run-before stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{"content":"\t"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9106c40f-dcaa-4eb9-8036-53eacd4050c6","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c8c8ad8e-becb-40d6-b245-bc3f52287a8e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END tail","role":"assistant"}}],"created":1798234672,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"befc1a89-fd55-44c7-a599-7d1fdc06bd79","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798234672,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"524135e4-08a1-4281-aa61-5133a35813f5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"524135e4-08a1-4281-aa61-5133a35813f5","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"524135e4-08a1-4281-aa61-5133a35813f5","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"524135e4-08a1-4281-aa61-5133a35813f5","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"524135e4-08a1-4281-aa61-5133a35813f5","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"524135e4-08a1-4281-aa61-5133a35813f5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"524135e4-08a1-4281-aa61-5133a35813f5","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a8c5ca34-382f-4a52-a0ef-8b47af5de040","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8c5ca34-382f-4a52-a0ef-8b47af5de040","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8c5ca34-382f-4a52-a0ef-8b47af5de040","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8c5ca34-382f-4a52-a0ef-8b47af5de040","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8c5ca34-382f-4a52-a0ef-8b47af5de040","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8c5ca34-382f-4a52-a0ef-8b47af5de040","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [no-break-space-before stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"961a4cc7-7bef-4890-a553-b35635720f7a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"961a4cc7-7bef-4890-a553-b35635720f7a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"961a4cc7-7bef-4890-a553-b35635720f7a","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"961a4cc7-7bef-4890-a553-b35635720f7a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"961a4cc7-7bef-4890-a553-b35635720f7a","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"961a4cc7-7bef-4890-a553-b35635720f7a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"961a4cc7-7bef-4890-a553-b35635720f7a","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [no-break-space-before stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"eaf7854e-027e-4960-a92a-da9cf6ed5567","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"eaf7854e-027e-4960-a92a-da9cf6ed5567","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"eaf7854e-027e-4960-a92a-da9cf6ed5567","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"eaf7854e-027e-4960-a92a-da9cf6ed5567","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"eaf7854e-027e-4960-a92a-da9cf6ed5567","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"eaf7854e-027e-4960-a92a-da9cf6ed5567","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"fd20da57-302d-4547-99d3-078275be7a36","choices":[{"finish_reason":"stop","index":0,"message":{"content":" world END tail","role":"assistant"}}],"created":1798234672,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4a46a712-9b90-4063-84a2-bc5fa66a73c9","choices":[{"finish_reason":"stop","index":0,"message":{"content":" world END","role":"assistant"}}],"created":1798234672,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8f5d53fe-016d-4ebb-b6bf-21976ae5565a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f5d53fe-016d-4ebb-b6bf-21976ae5565a","choices":[{"delta":{"content":" world"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f5d53fe-016d-4ebb-b6bf-21976ae5565a","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f5d53fe-016d-4ebb-b6bf-21976ae5565a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f5d53fe-016d-4ebb-b6bf-21976ae5565a","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f5d53fe-016d-4ebb-b6bf-21976ae5565a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8f5d53fe-016d-4ebb-b6bf-21976ae5565a","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8b612d05-b38c-4753-8763-bd77fa739e85","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b612d05-b38c-4753-8763-bd77fa739e85","choices":[{"delta":{"content":" world"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b612d05-b38c-4753-8763-bd77fa739e85","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b612d05-b38c-4753-8763-bd77fa739e85","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b612d05-b38c-4753-8763-bd77fa739e85","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b612d05-b38c-4753-8763-bd77fa739e85","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e55a6089-b124-453b-b65e-dbbcfec1c75f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e55a6089-b124-453b-b65e-dbbcfec1c75f","choices":[{"delta":{"content":" world"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e55a6089-b124-453b-b65e-dbbcfec1c75f","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e55a6089-b124-453b-b65e-dbbcfec1c75f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e55a6089-b124-453b-b65e-dbbcfec1c75f","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e55a6089-b124-453b-b65e-dbbcfec1c75f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e55a6089-b124-453b-b65e-dbbcfec1c75f","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7ccd71bc-2919-4064-9e43-612dbfc9d277","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ccd71bc-2919-4064-9e43-612dbfc9d277","choices":[{"delta":{"content":" world"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ccd71bc-2919-4064-9e43-612dbfc9d277","choices":[{"delta":{"content":" "},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ccd71bc-2919-4064-9e43-612dbfc9d277","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ccd71bc-2919-4064-9e43-612dbfc9d277","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7ccd71bc-2919-4064-9e43-612dbfc9d277","choices":[],"created":1798234672,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b5cd6bf0-cd6e-40f3-bd97-b4d598b1cfe8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one  two\n\nthree,END tail","role":"assistant"}}],"created":1798234673,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"226aa02d-54fd-4030-8cc3-381a9e830991","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one  two\n\nthree,END","role":"assistant"}}],"created":1798234673,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":"  "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":","},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bdb7c028-a4b4-4a87-9ee1-bd258af93fe1","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"content":"  "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"content":","},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ff0b4a58-f9b9-4189-a945-3c71f62110e9","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [inner-whitespace stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":"  "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":","},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66b58c49-24c2-4b1b-8170-ac1f612a9298","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [inner-whitespace stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"content":"  "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"content":","},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04a11b20-1627-4a37-a0ed-e4b1ef8b4465","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c8d7663f-0b75-43b6-891f-1391dfc9ae55","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there \n","role":"assistant"}}],"created":1798234673,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"fe1d3fdd-1d38-417d-a01e-2ac722459244","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there \n","role":"assistant"}}],"created":1798234673,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4aa8daa8-9bd0-4f27-b855-c8b29d973bf9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa8daa8-9bd0-4f27-b855-c8b29d973bf9","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa8daa8-9bd0-4f27-b855-c8b29d973bf9","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa8daa8-9bd0-4f27-b855-c8b29d973bf9","choices":[{"delta":{"content":" "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa8daa8-9bd0-4f27-b855-c8b29d973bf9","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa8daa8-9bd0-4f27-b855-c8b29d973bf9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa8daa8-9bd0-4f27-b855-c8b29d973bf9","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"87e96a7c-65af-427e-8b46-134bb851b4b2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87e96a7c-65af-427e-8b46-134bb851b4b2","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87e96a7c-65af-427e-8b46-134bb851b4b2","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87e96a7c-65af-427e-8b46-134bb851b4b2","choices":[{"delta":{"content":" "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87e96a7c-65af-427e-8b46-134bb851b4b2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87e96a7c-65af-427e-8b46-134bb851b4b2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87e96a7c-65af-427e-8b46-134bb851b4b2","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [trailing-without-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"df27fb84-5a28-45b2-ab59-ae8440dea516","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df27fb84-5a28-45b2-ab59-ae8440dea516","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df27fb84-5a28-45b2-ab59-ae8440dea516","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df27fb84-5a28-45b2-ab59-ae8440dea516","choices":[{"delta":{"content":" "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df27fb84-5a28-45b2-ab59-ae8440dea516","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df27fb84-5a28-45b2-ab59-ae8440dea516","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df27fb84-5a28-45b2-ab59-ae8440dea516","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [trailing-without-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9fd6f043-8fc9-45cc-a557-2b3900e89e1b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9fd6f043-8fc9-45cc-a557-2b3900e89e1b","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9fd6f043-8fc9-45cc-a557-2b3900e89e1b","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9fd6f043-8fc9-45cc-a557-2b3900e89e1b","choices":[{"delta":{"content":" "},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9fd6f043-8fc9-45cc-a557-2b3900e89e1b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9fd6f043-8fc9-45cc-a557-2b3900e89e1b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9fd6f043-8fc9-45cc-a557-2b3900e89e1b","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c132614d-7931-4d64-a3a9-830b765c41df","choices":[{"finish_reason":"stop","index":0,"message":{"content":"theEND is END of it","role":"assistant"}}],"created":1798234673,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2cc41b33-a4f8-4c8b-8636-5dfb05a57bd7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"theEND is END","role":"assistant"}}],"created":1798234673,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{"content":"the"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23cfa6cb-7f26-47ed-9c15-1001c2a71616","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"07ef2b8b-5a37-4ea5-b77d-9b6920f2e1b3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07ef2b8b-5a37-4ea5-b77d-9b6920f2e1b3","choices":[{"delta":{"content":"the"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07ef2b8b-5a37-4ea5-b77d-9b6920f2e1b3","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07ef2b8b-5a37-4ea5-b77d-9b6920f2e1b3","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07ef2b8b-5a37-4ea5-b77d-9b6920f2e1b3","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07ef2b8b-5a37-4ea5-b77d-9b6920f2e1b3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07ef2b8b-5a37-4ea5-b77d-9b6920f2e1b3","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{"content":"the"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ad1a770-648f-461c-8c8a-02fc31d9116c","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6b9c4d16-4465-4f5c-bee3-5991f3be9baa","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9c4d16-4465-4f5c-bee3-5991f3be9baa","choices":[{"delta":{"content":"the"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9c4d16-4465-4f5c-bee3-5991f3be9baa","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9c4d16-4465-4f5c-bee3-5991f3be9baa","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9c4d16-4465-4f5c-bee3-5991f3be9baa","choices":[{"delta":{"content":" END"},"index":0}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9c4d16-4465-4f5c-bee3-5991f3be9baa","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9c4d16-4465-4f5c-bee3-5991f3be9baa","choices":[],"created":1798234673,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ec3522a4-60ac-40c0-9343-f0f525ce2925","choices":[{"finish_reason":"stop","index":0,"message":{"content":"ENDS,END of it","role":"assistant"}}],"created":1798234674,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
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
    body: '{"model": "hf", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"88fcf3d4-82e0-43fc-9167-8a4c14ce006f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"ENDS,END ","role":"assistant"}}],"created":1798234674,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{"content":","},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{"content":"END "},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{"content":"of"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4250941d-2a8a-4bb6-913b-667d6a258e36","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
    body: '{"model": "hf", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8aa792a9-91a9-42d5-806b-240091d43d99","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8aa792a9-91a9-42d5-806b-240091d43d99","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8aa792a9-91a9-42d5-806b-240091d43d99","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8aa792a9-91a9-42d5-806b-240091d43d99","choices":[{"delta":{"content":","},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8aa792a9-91a9-42d5-806b-240091d43d99","choices":[{"delta":{"content":"END "},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8aa792a9-91a9-42d5-806b-240091d43d99","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8aa792a9-91a9-42d5-806b-240091d43d99","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [stop-ends-with-space stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{"content":","},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{"content":"END "},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{"content":"of"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5688c560-c9f7-437f-87d5-cee4d4bdfea3","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [stop-ends-with-space stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1f24f590-2124-491b-a94b-9e3ab26a0a76","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f24f590-2124-491b-a94b-9e3ab26a0a76","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f24f590-2124-491b-a94b-9e3ab26a0a76","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f24f590-2124-491b-a94b-9e3ab26a0a76","choices":[{"delta":{"content":","},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f24f590-2124-491b-a94b-9e3ab26a0a76","choices":[{"delta":{"content":"END "},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f24f590-2124-491b-a94b-9e3ab26a0a76","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f24f590-2124-491b-a94b-9e3ab26a0a76","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d828532e-9864-44fa-94eb-480cba9ad32a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\ntwo\n\nthree and more","role":"assistant"}}],"created":1798234674,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9407348e-4989-4b90-ac46-3156f6fe5fc9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\n","role":"assistant"}}],"created":1798234674,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d8926c6f-28f4-4225-b428-8ae329bc8fae","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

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
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"150a78e1-0ea6-4b30-b6ee-bff0d9c8d940","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"150a78e1-0ea6-4b30-b6ee-bff0d9c8d940","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"150a78e1-0ea6-4b30-b6ee-bff0d9c8d940","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"150a78e1-0ea6-4b30-b6ee-bff0d9c8d940","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"150a78e1-0ea6-4b30-b6ee-bff0d9c8d940","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [newline-stop stream, blank-line-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6a57959-28ba-4dca-8701-ea3dfdedbe86","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [newline-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cbe87ed2-e737-4923-b69a-c580a14b0ae6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbe87ed2-e737-4923-b69a-c580a14b0ae6","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbe87ed2-e737-4923-b69a-c580a14b0ae6","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbe87ed2-e737-4923-b69a-c580a14b0ae6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbe87ed2-e737-4923-b69a-c580a14b0ae6","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5eb62c2d-fa0d-492e-aebb-0e38c7b4f91a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\ntwo\n\n","role":"assistant"}}],"created":1798234674,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ea2c2d12-32fb-4537-ae39-c142eda4888d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea2c2d12-32fb-4537-ae39-c142eda4888d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea2c2d12-32fb-4537-ae39-c142eda4888d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea2c2d12-32fb-4537-ae39-c142eda4888d","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea2c2d12-32fb-4537-ae39-c142eda4888d","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea2c2d12-32fb-4537-ae39-c142eda4888d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea2c2d12-32fb-4537-ae39-c142eda4888d","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"57963f28-8e11-4a14-af2b-0c07c69248df","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57963f28-8e11-4a14-af2b-0c07c69248df","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57963f28-8e11-4a14-af2b-0c07c69248df","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57963f28-8e11-4a14-af2b-0c07c69248df","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57963f28-8e11-4a14-af2b-0c07c69248df","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57963f28-8e11-4a14-af2b-0c07c69248df","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"57963f28-8e11-4a14-af2b-0c07c69248df","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a0fead83-6862-4753-9d1e-5d0ea5a353b2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Why?\nBecause so","role":"assistant"}}],"created":1798234674,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"79cc4ebd-32f9-411d-9ea0-c0085184da17","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Why?\n","role":"assistant"}}],"created":1798234674,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9364d15e-0dde-4905-986b-5aed93d43478","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9364d15e-0dde-4905-986b-5aed93d43478","choices":[{"delta":{"content":"Why"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9364d15e-0dde-4905-986b-5aed93d43478","choices":[{"delta":{"content":"?\n"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9364d15e-0dde-4905-986b-5aed93d43478","choices":[{"delta":{"content":"Because"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9364d15e-0dde-4905-986b-5aed93d43478","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9364d15e-0dde-4905-986b-5aed93d43478","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9364d15e-0dde-4905-986b-5aed93d43478","choices":[],"created":1798234674,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"02b1c8c9-d5a6-483f-8bf7-c3b0199df43b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02b1c8c9-d5a6-483f-8bf7-c3b0199df43b","choices":[{"delta":{"content":"Why"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02b1c8c9-d5a6-483f-8bf7-c3b0199df43b","choices":[{"delta":{"content":"?\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02b1c8c9-d5a6-483f-8bf7-c3b0199df43b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02b1c8c9-d5a6-483f-8bf7-c3b0199df43b","choices":[],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [newline-after-punctuation stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"96ca8abb-5412-48bf-9ab9-a59f1953f5a2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96ca8abb-5412-48bf-9ab9-a59f1953f5a2","choices":[{"delta":{"content":"Why"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96ca8abb-5412-48bf-9ab9-a59f1953f5a2","choices":[{"delta":{"content":"?\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96ca8abb-5412-48bf-9ab9-a59f1953f5a2","choices":[{"delta":{"content":"Because"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96ca8abb-5412-48bf-9ab9-a59f1953f5a2","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96ca8abb-5412-48bf-9ab9-a59f1953f5a2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96ca8abb-5412-48bf-9ab9-a59f1953f5a2","choices":[],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [newline-after-punctuation stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"520c4296-2179-4c90-94ed-84371baa5218","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"520c4296-2179-4c90-94ed-84371baa5218","choices":[{"delta":{"content":"Why"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"520c4296-2179-4c90-94ed-84371baa5218","choices":[{"delta":{"content":"?\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"520c4296-2179-4c90-94ed-84371baa5218","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"520c4296-2179-4c90-94ed-84371baa5218","choices":[],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ca833ffd-4115-4cdb-b9d7-d81d6c03b9ea","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\nX,\r\nX tail","role":"assistant"}}],"created":1798234675,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
    body: '{"model": "hf", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9a1180be-de30-480a-8e8a-c07f930cb928","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\nX,\r\nX","role":"assistant"}}],"created":1798234675,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"content":","},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"content":"\r\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87ae34da-8632-43c8-9f41-4cd611fc1741","choices":[],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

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
    body: '{"model": "hf", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{"content":","},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{"content":"\r\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"baaa8d12-56b9-49ac-83e3-42102bc26aa8","choices":[],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [crlf stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"content":","},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"content":"\r\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1c6dce44-8ef7-4e19-ae34-39d4e9ea584c","choices":[],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [crlf stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{"content":","},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{"content":"\r\n"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{"content":"X"},"index":0}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c2a5e7b-7dd9-427c-8ee8-82767abd35db","choices":[],"created":1798234675,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

...
