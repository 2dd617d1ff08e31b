# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-python, protocol: stdio, model: command-r7b-12-2024, version: 1.115.1, scripted: true, recorded_at: '2026-12-27T11:42:04Z', release: 3}
  - {provider: litellm-python, protocol: stdio, model: command-r7b-12-2024, version: 1.115.1, scripted: true, recorded_at: '2026-12-27T12:11:46Z', release: 3}
  exchanges: 39
  cells:
    stops-ignored whole:
      fingerprint: 72a8bd939635
      recording: 0
      way: scripted
      stops:
      - [END]
    stops-ignored stream:
      fingerprint: 72a8bd939635
      recording: 0
      way: scripted
      stops:
      - [END]
    retry whole:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
    retry stream:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
    retry-after-a-tool whole:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
    retry-after-a-tool stream:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
    connection-drops stream:
      fingerprint: 8a0223700d7c
      recording: 1
      way: scripted
      stops:
      - [END]
    stream-is-unfinished stream:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
    stream-is-unfinished stream streamed:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [stream-is-unfinished stream, streamed, whole, '{"id":"stream-is-unfinished","emits":["a"," b"," END"],"stop":["END"],"upstream":"stream-unfinished","modes":["stream"]}']
    stream-is-unfinished stream inside-token:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [stream-is-unfinished stream, inside-token, stream, '{"id":"stream-is-unfinished","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"20"},{"bytes":"454e44"}],"stop":["END"],"upstream":"stream-unfinished","modes":["stream"]}']
    stream-is-unfinished stream upstream-stream-unfinished:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [stream-is-unfinished stream, upstream-stream-unfinished, stream, '{"id":"stream-is-unfinished","emits":["a"," b"," END"],"stop":["END"],"modes":["stream"]}']
    stream-is-unfinished stream other-tokens:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [stream-is-unfinished stream, other-tokens, stream, '{"id":"stream-is-unfinished","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"}],"stop":["END"],"upstream":"stream-unfinished","modes":["stream"]}']
    stream-is-unfinished stream stop-text:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [FGC]
      varies: [stream-is-unfinished stream, stop-text, stream, '{"id":"stream-is-unfinished","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"20464743"}],"stop":["FGC"],"upstream":"stream-unfinished","modes":["stream"]}']
    bytes-split whole:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
    bytes-split stream:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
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
interactions:
- stopcheck:
    cells: [stops-ignored whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one two END three"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one two END three"}
        {"finish": "stop"}
- stopcheck:
    cells: [stops-ignored whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one two END three"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one two END three"}
        {"finish": "stop"}
- stopcheck:
    cells: [stops-ignored stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" E"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"ND"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one"}
        {"delta": " two"}
        {"delta": " E"}
        {"delta": "ND"}
        {"delta": " three"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stops-ignored stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" E"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"ND"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one"}
        {"delta": " two"}
        {"delta": " E"}
        {"delta": "ND"}
        {"delta": " three"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [retry whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"a END b\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [retry whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "ServiceUnavailableError: litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}", "status": 503}
- stopcheck:
    cells: [retry stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " END"}
        {"delta": " b"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [retry stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "ServiceUnavailableError: litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}", "status": 503}
- stopcheck:
    cells: [retry-after-a-tool whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":4},"tokens":{"input_tokens":76,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"a END b\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [retry-after-a-tool whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "ServiceUnavailableError: litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}", "status": 503}
- stopcheck:
    cells: [retry-after-a-tool stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":4},"tokens":{"input_tokens":76,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " END"}
        {"delta": " b"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [retry-after-a-tool stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "ServiceUnavailableError: litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}", "status": 503}
- stopcheck:
    cells: [connection-drops stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " b"}
        {"delta": " END"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [connection-drops stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: cohere-v2
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"error": "MidStreamFallbackError: litellm.MidStreamFallbackError: litellm.APIConnectionError: peer closed connection without sending complete message body (incomplete chunked read)", "status": 500}
- stopcheck:
    cells: [connection-drops stream]
    role: counter
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: cohere-v2
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"error": "MidStreamFallbackError: litellm.MidStreamFallbackError: litellm.APIConnectionError: peer closed connection without sending complete message body (incomplete chunked read)", "status": 500}
- stopcheck:
    cells: [stream-is-unfinished stream, stream-is-unfinished stream upstream-stream-unfinished]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " b"}
        {"delta": " END"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream]
    role: counter
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream streamed]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b END"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"a b END\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [stream-is-unfinished stream streamed]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b "}]},"finish_reas'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "APIConnectionError: litellm.APIConnectionError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"a b \"}]},\"finish_reas", "status": 500}
- stopcheck:
    cells: [stream-is-unfinished stream streamed]
    role: counter
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b "}]},"finish_reas'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "APIConnectionError: litellm.APIConnectionError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"a b \"}]},\"finish_reas", "status": 500}
- stopcheck:
    cells: [stream-is-unfinished stream inside-token]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " b"}
        {"delta": " "}
        {"delta": "END"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream inside-token]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream inside-token]
    role: counter
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream upstream-stream-unfinished]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " b"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream other-tokens]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"E"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"N"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"D"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " b"}
        {"delta": " "}
        {"delta": "E"}
        {"delta": "N"}
        {"delta": "D"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream other-tokens]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream other-tokens]
    role: counter
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" FGC"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": " b"}
        {"delta": " FGC"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["FGC"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["FGC"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stream-is-unfinished stream stop-text]
    role: counter
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["FGC"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["FGC"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [bytes-split whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve \u65e5\u672c \ud83d\ude42END tail"}
        {"finish": "stop"}
- stopcheck:
    cells: [bytes-split whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642\"}]},\"finish_reason\":\"STOP_SEQUENCE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve \u65e5\u672c \ud83d\ude42"}
        {"finish": "stop"}
- stopcheck:
    cells: [bytes-split stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n{\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"END\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n{\"type\":\"content-end\",\"index\":0}\n{\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}}\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve"}
        {"delta": " \u65e5\u672c"}
        {"delta": " \ud83d\ude42"}
        {"delta": "END"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [bytes-split stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n{\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n{\"type\":\"content-end\",\"index\":0}\n{\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"STOP_SEQUENCE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}}\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve"}
        {"delta": " \u65e5\u672c"}
        {"delta": " \ud83d\ude42"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [newline-in-stop whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act\nResult: none"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act\nResult: none"}
        {"finish": "stop"}
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["\nResult:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nResult:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Act\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Act"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Result"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":":"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" none"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act"}
        {"delta": "\n"}
        {"delta": "Result"}
        {"delta": ":"}
        {"delta": " none"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["\nResult:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Act"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nResult:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act"}
        {"delta": ""}
        {"finish": "stop"}
