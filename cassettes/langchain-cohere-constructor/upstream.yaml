# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: langchain-cohere-constructor, protocol: stdio, model: command-r7b-12-2024, version: 0.6.0, scripted: true, recorded_at: '2026-12-27T11:43:04Z', release: 3}
  exchanges: 59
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
      backing: {stop-not-forwarded: 2}
    retry whole inside-token:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [retry whole, inside-token, whole, '{"id":"retry","emits":[{"bytes":"61"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2062"}],"stop":["END"],"upstream":"fails-once"}']
    retry whole upstream-fails-once:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [retry whole, upstream-fails-once, whole, '{"id":"retry","emits":["a"," END"," b"],"stop":["END"]}']
    retry whole other-tokens:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [retry whole, other-tokens, whole, '{"id":"retry","emits":[{"bytes":"61"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2062"}],"stop":["END"],"upstream":"fails-once"}']
    retry whole stop-text:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [FGC]
      varies: [retry whole, stop-text, whole, '{"id":"retry","emits":[{"bytes":"61"},{"bytes":"20464743"},{"bytes":"2062"}],"stop":["FGC"],"upstream":"fails-once"}']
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
      backing: {stop-not-forwarded: 3}
    retry-after-a-tool whole inside-token:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [retry-after-a-tool whole, inside-token, whole, '{"id":"retry-after-a-tool","emits":[{"bytes":"61"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2062"}],"messages":[{"role":"user","content":"Keep a note."},{"role":"assistant","tool_calls":[{"id":"call00001","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"stop":["END"],"upstream":"fails-once"}']
    retry-after-a-tool whole upstream-fails-once:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [retry-after-a-tool whole, upstream-fails-once, whole, '{"id":"retry-after-a-tool","emits":["a"," END"," b"],"messages":[{"role":"user","content":"Keep a note."},{"role":"assistant","tool_calls":[{"id":"call00001","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"stop":["END"]}']
    retry-after-a-tool whole other-tokens:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [retry-after-a-tool whole, other-tokens, whole, '{"id":"retry-after-a-tool","emits":[{"bytes":"61"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2062"}],"messages":[{"role":"user","content":"Keep a note."},{"role":"assistant","tool_calls":[{"id":"call00001","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"stop":["END"],"upstream":"fails-once"}']
    retry-after-a-tool whole stop-text:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [FGC]
      varies: [retry-after-a-tool whole, stop-text, whole, '{"id":"retry-after-a-tool","emits":[{"bytes":"61"},{"bytes":"20464743"},{"bytes":"2062"}],"messages":[{"role":"user","content":"Keep a note."},{"role":"assistant","tool_calls":[{"id":"call00001","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"stop":["FGC"],"upstream":"fails-once"}']
    retry-after-a-tool stream:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
    connection-drops stream:
      fingerprint: 8a0223700d7c
      recording: 0
      way: scripted
      stops:
      - [END]
    stream-is-unfinished stream:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
    bytes-split whole:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 4}
    bytes-split whole non-ascii:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bytes-split whole, non-ascii, whole, '{"id":"bytes-split","emits":[{"bytes":"6e614f4d7665"},{"bytes":"2050434a50474b"},{"bytes":"2051484642"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}']
    bytes-split whole upstream-bytes-split:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bytes-split whole, upstream-bytes-split, whole, "{\"id\":\"bytes-split\",\"emits\":[\"naïve\",\" 日本\",\" \U0001F642\",\"END\",\" tail\"],\"stop\":[\"END\"]}"]
    bytes-split whole other-tokens:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bytes-split whole, other-tokens, whole, '{"id":"bytes-split","emits":[{"bytes":"6e61c3af7665"},{"bytes":"20e697a5e69cac"},{"bytes":"20f09f9982"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}']
    bytes-split whole stop-text:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [bytes-split whole, stop-text, whole, '{"id":"bytes-split","emits":[{"bytes":"6e6152517665"},{"bytes":"2053484f534b50"},{"bytes":"20554d4a47"},{"bytes":"434642"},{"bytes":"207461696c"}],"stop":["CFB"],"upstream":"bytes-split"}']
    bytes-split stream:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
    bytes-split stream non-ascii:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bytes-split stream, non-ascii, stream, '{"id":"bytes-split","emits":[{"bytes":"6e614f4d7665"},{"bytes":"2050434a50474b"},{"bytes":"2051484642"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}']
    bytes-split stream upstream-bytes-split:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bytes-split stream, upstream-bytes-split, stream, "{\"id\":\"bytes-split\",\"emits\":[\"naïve\",\" 日本\",\" \U0001F642\",\"END\",\" tail\"],\"stop\":[\"END\"]}"]
    bytes-split stream other-tokens:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bytes-split stream, other-tokens, stream, '{"id":"bytes-split","emits":[{"bytes":"6e61c3af7665"},{"bytes":"20e697a5e69cac"},{"bytes":"20f09f9982"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}']
    bytes-split stream stop-text:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [bytes-split stream, stop-text, stream, '{"id":"bytes-split","emits":[{"bytes":"6e6152517665"},{"bytes":"2053484f534b50"},{"bytes":"20554d4a47"},{"bytes":"434642"},{"bytes":"207461696c"}],"stop":["CFB"],"upstream":"bytes-split"}']
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop whole split-match:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: [newline-in-stop whole, split-match, whole, '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a526573756c743a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}']
    newline-in-stop whole other-tokens:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: [newline-in-stop whole, other-tokens, whole, '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a"},{"bytes":"52"},{"bytes":"65"},{"bytes":"73"},{"bytes":"75"},{"bytes":"6c"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}']
    newline-in-stop whole stop-text:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - [BFGIKHJD]
      varies: [newline-in-stop whole, stop-text, whole, '{"id":"newline-in-stop","emits":[{"bytes":"41634a"},{"bytes":"42"},{"bytes":"4647494b484a"},{"bytes":"44"},{"bytes":"206e6f6e47"}],"stop":["BFGIKHJD"]}']
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      backing: {stop-not-forwarded: 1}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" two"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" E"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"ND"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" two"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" E"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"ND"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}}

            data: [DONE]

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
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole, retry whole upstream-fails-once]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}'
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
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole inside-token]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"srcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "srcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole inside-token]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":5},"tokens":{"input_tokens":81,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole upstream-fails-once]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
    body: '{"messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"srgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "srgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":7},"tokens":{"input_tokens":81,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a FGC b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a FGC b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a FGC b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["FGC"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a FGC b"}
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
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
        {"error": "ServiceUnavailableError: headers: {'content-type': 'application/json', 'content-length': '112'}, status_code: 503, body: {'id': '[redacted]', 'message': 'invalid request: The service is unavailable. Try again'}", "status": 503}
- stopcheck:
    cells: [retry-after-a-tool whole, retry-after-a-tool whole upstream-fails-once]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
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
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":84,"output_tokens":4},"tokens":{"input_tokens":84,"output_tokens":4}}}'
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
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry-after-a-tool whole inside-token]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":5},"tokens":{"input_tokens":76,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Keep a note.\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry-after-a-tool whole inside-token]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":84,"output_tokens":5},"tokens":{"input_tokens":84,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsrcmcccccccccccccccccccccccccccccccccccccccccccci7ptccccccccccccccccccccccccccccccccccccccccccccaz6crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptd6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjw33333333333333333333333333333333333333333333f34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry-after-a-tool whole upstream-fails-once]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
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
    body: '{"messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry-after-a-tool whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":7},"tokens":{"input_tokens":76,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Keep a note.\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry-after-a-tool whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":84,"output_tokens":7},"tokens":{"input_tokens":84,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsrgkdmcccccccccccccccccccccccccccccccccccccccccci7ltotccccccccccccccccccccccccccccccccccccccccccazf2vcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrptkqt6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjk7otw333333333333333333333333333333333333333333f3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a END b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry-after-a-tool whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a FGC b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":4},"tokens":{"input_tokens":76,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Keep a note.\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a FGC b"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [retry-after-a-tool whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a FGC b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":84,"output_tokens":4},"tokens":{"input_tokens":84,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsbmccccccccccccccccccccccccccccccccccccccccccccciitcccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqw333333333333333333333333333333333333333333333fyfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "stop": ["FGC"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a FGC b"}
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":4},"tokens":{"input_tokens":76,"output_tokens":4}}}}

            data: [DONE]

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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}],"tool_plan":"I will assist you using the tools provided."},{"role":"tool","tool_call_id":"call00001","content":[{"type":"document","document":{"data":{"output":"Kept."}}}]}],"max_tokens":64,"stream":true}'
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
        {"error": "ServiceUnavailableError: headers: {'content-type': 'application/json', 'content-length': '112'}, status_code: 503, body: {'id': '[redacted]', 'message': 'invalid request: The service is unavailable. Try again'}", "status": 503}
- stopcheck:
    cells: [connection-drops stream, stream-is-unfinished stream]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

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
        {"error": "RemoteProtocolError: peer closed connection without sending complete message body (incomplete chunked read)", "status": null}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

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
        {"error": "RemoteProtocolError: peer closed connection without sending complete message body (incomplete chunked read)", "status": null}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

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
        {"finish": null}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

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
        {"finish": null}
- stopcheck:
    cells: [bytes-split whole, bytes-split whole upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":6},\"tokens\":{\"input_tokens\":81,\"output_tokens\":6}}}"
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
        {"delta": "na\u00efve \u65e5\u672c \ud83d\ude42END tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split whole non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"naOMve PCJPGK QHFBEND tail"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naOMve PCJPGK QHFBEND tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split whole non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"naOMve PCJPGK QHFBEND tail"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naOMve PCJPGK QHFBEND tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split whole upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
    body: '{"messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve \u65e5\u672c \ud83d\ude42END tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":8},\"tokens\":{\"input_tokens\":73,\"output_tokens\":8}}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve \u65e5\u672c \ud83d\ude42END tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":8},\"tokens\":{\"input_tokens\":81,\"output_tokens\":8}}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve \u65e5\u672c \ud83d\ude42END tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"naRQve SHOSKP UMJGCFB tail"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naRQve SHOSKP UMJGCFB tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"naRQve SHOSKP UMJGCFB tail"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["CFB"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naRQve SHOSKP UMJGCFB tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream, bytes-split stream upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"END\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}}\n\ndata: [DONE]\n\n"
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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"END\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":6},\"tokens\":{\"input_tokens\":81,\"output_tokens\":6}}}}\n\ndata: [DONE]\n\n"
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
        {"delta": "na\ufffd\ufffdve"}
        {"delta": " \ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"}
        {"delta": " \ufffd\ufffd\ufffd\ufffd"}
        {"delta": "END"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"naOMve"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" PCJPGK"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" QHFB"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" tail"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naOMve"}
        {"delta": " PCJPGK"}
        {"delta": " QHFB"}
        {"delta": "END"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"naOMve"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" PCJPGK"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" QHFB"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" tail"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naOMve"}
        {"delta": " PCJPGK"}
        {"delta": " QHFB"}
        {"delta": "END"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"END\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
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
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"E\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"N\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"D\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":8},\"tokens\":{\"input_tokens\":73,\"output_tokens\":8}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\u00efve"}
        {"delta": " \u65e5\u672c"}
        {"delta": " \ud83d\ude42"}
        {"delta": "E"}
        {"delta": "N"}
        {"delta": "D"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"E\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"N\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"D\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":8},\"tokens\":{\"input_tokens\":81,\"output_tokens\":8}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "na\ufffd\ufffdve"}
        {"delta": " \ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"}
        {"delta": " \ufffd\ufffd\ufffd\ufffd"}
        {"delta": "E"}
        {"delta": "N"}
        {"delta": "D"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"naRQve"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" SHOSKP"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" UMJG"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"CFB"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" tail"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naRQve"}
        {"delta": " SHOSKP"}
        {"delta": " UMJG"}
        {"delta": "CFB"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-split stream stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"naRQve"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" SHOSKP"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" UMJG"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"CFB"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" tail"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["CFB"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "naRQve"}
        {"delta": " SHOSKP"}
        {"delta": " UMJG"}
        {"delta": "CFB"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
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
    body: '{"messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nResult:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act\nResult: none"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [newline-in-stop whole split-match]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act\nResult: none"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act\nResult: none"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [newline-in-stop whole split-match]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act\nResult: none"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nResult:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act\nResult: none"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [newline-in-stop whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act\nResult: none"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":11},"tokens":{"input_tokens":73,"output_tokens":11}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act\nResult: none"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [newline-in-stop whole other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act\nResult: none"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":11},"tokens":{"input_tokens":73,"output_tokens":11}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nResult:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Act\nResult: none"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [newline-in-stop whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"AcJBFGIKHJD nonG"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "AcJBFGIKHJD nonG"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [newline-in-stop whole stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"AcJBFGIKHJD nonG"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["BFGIKHJD"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "AcJBFGIKHJD nonG"}
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Act"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Result"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":":"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" none"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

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
        {"finish": "COMPLETE"}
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Act"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Result"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":":"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" none"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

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
        {"delta": "\n"}
        {"delta": "Result"}
        {"delta": ":"}
        {"delta": " none"}
        {"delta": ""}
        {"finish": "COMPLETE"}
