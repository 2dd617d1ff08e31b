# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm, protocol: openai-chat, model: cohere, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:17:27Z', release: 4}
  exchanges: 38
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
      known: [fail, '', break-hidden]
    stream-is-unfinished stream 0 again:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: again, mode: stream}
    stream-is-unfinished stream 0 streamed:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"stream-is-unfinished","emits":["a"," b"," END"],"stop":["END"],"upstream":"stream-unfinished","modes":["stream"]}'}
    stream-is-unfinished stream 0 inside-token:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"stream-is-unfinished","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"20"},{"bytes":"454e44"}],"stop":["END"],"upstream":"stream-unfinished","modes":["stream"]}'}
    stream-is-unfinished stream 0 inside-token 0 again:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream 0 inside-token, attempt: 0, code: again, mode: stream}
    stream-is-unfinished stream 0 upstream-stream-unfinished:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: upstream-stream-unfinished, mode: stream, case: '{"id":"stream-is-unfinished","emits":["a"," b"," END"],"stop":["END"],"modes":["stream"]}'}
    stream-is-unfinished stream 0 other-tokens:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"stream-is-unfinished","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"}],"stop":["END"],"upstream":"stream-unfinished","modes":["stream"]}'}
    stream-is-unfinished stream 0 other-tokens 0 again:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream 0 other-tokens, attempt: 0, code: again, mode: stream}
    stream-is-unfinished stream 0 stop-text:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [FGC]
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"stream-is-unfinished","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"20464743"}],"stop":["FGC"],"upstream":"stream-unfinished","modes":["stream"]}'}
    stream-is-unfinished stream 0 stop-text 0 again:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [FGC]
      varies: {cell: stream-is-unfinished stream 0 stop-text, attempt: 0, code: again, mode: stream}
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one two END three"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-08e6dc92-2d2c-4e8f-bcb0-2c886e363051","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two END three","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one two END three"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4668a60a-c730-4fb3-82b8-0197631d991a","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two END three","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0f8d1331-3ebb-4a1b-97e7-1d506c177ddc","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0f8d1331-3ebb-4a1b-97e7-1d506c177ddc","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0f8d1331-3ebb-4a1b-97e7-1d506c177ddc","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0f8d1331-3ebb-4a1b-97e7-1d506c177ddc","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0f8d1331-3ebb-4a1b-97e7-1d506c177ddc","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0f8d1331-3ebb-4a1b-97e7-1d506c177ddc","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-0f8d1331-3ebb-4a1b-97e7-1d506c177ddc","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":4,"prompt_tokens":116,"total_tokens":120,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":4},"cost":4.95e-6}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f6600db6-4f80-487b-ae15-1fdfc908dc8a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f6600db6-4f80-487b-ae15-1fdfc908dc8a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f6600db6-4f80-487b-ae15-1fdfc908dc8a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f6600db6-4f80-487b-ae15-1fdfc908dc8a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f6600db6-4f80-487b-ae15-1fdfc908dc8a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f6600db6-4f80-487b-ae15-1fdfc908dc8a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-f6600db6-4f80-487b-ae15-1fdfc908dc8a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":4,"prompt_tokens":127,"total_tokens":131,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":4},"cost":5.3625e-6}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ce6524b1-dcbd-4a8d-bf20-5eec48b1b87a","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a END b","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Request 102\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Request 102\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}\n\nLiteLLM: model group ''cohere'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-202173a2-c8bf-447d-99ff-ed8ace7a49ac","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-202173a2-c8bf-447d-99ff-ed8ace7a49ac","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-202173a2-c8bf-447d-99ff-ed8ace7a49ac","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-202173a2-c8bf-447d-99ff-ed8ace7a49ac","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-202173a2-c8bf-447d-99ff-ed8ace7a49ac","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Request 104\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Request 104\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}\n\nLiteLLM: model group ''cohere'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":4},"tokens":{"input_tokens":76,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4a38a977-7f08-43c7-b941-9fd4139f970c","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a END b","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":76,"total_tokens":80}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Request 106\n<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Request 106\n<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}\n\nLiteLLM: model group ''cohere'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e40804a9-be1c-4130-b260-6325165d5318","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e40804a9-be1c-4130-b260-6325165d5318","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e40804a9-be1c-4130-b260-6325165d5318","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e40804a9-be1c-4130-b260-6325165d5318","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-e40804a9-be1c-4130-b260-6325165d5318","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":139,"total_tokens":142,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":5.6624999999999996e-6}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "Request 108\n<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Request 108\n<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"type": "function", "id": "call00001", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: The service is unavailable. Try again\"}\n\nLiteLLM: model group ''cohere'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
- stopcheck:
    cells: [connection-drops stream, stream-is-unfinished stream, stream-is-unfinished stream 0 upstream-stream-unfinished]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8c9848df-f788-4bbd-b374-e58af59f8ab4","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8c9848df-f788-4bbd-b374-e58af59f8ab4","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8c9848df-f788-4bbd-b374-e58af59f8ab4","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8c9848df-f788-4bbd-b374-e58af59f8ab4","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-8c9848df-f788-4bbd-b374-e58af59f8ab4","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-[redacted]","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"error": {"message": "litellm.APIConnectionError: Response payload is not completed: <TransferEncodingError: 400, message='Not enough data to satisfy transfer length header.'>", "type": "internal_server_error", "param": null, "code": "500"}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-461156ac-1dd1-4069-b932-904e4c3abb9d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-461156ac-1dd1-4069-b932-904e4c3abb9d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-461156ac-1dd1-4069-b932-904e4c3abb9d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":125,"total_tokens":126,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.8375e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 again]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-66477f16-4b69-479c-a6ee-7ebad462a45a","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66477f16-4b69-479c-a6ee-7ebad462a45a","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-66477f16-4b69-479c-a6ee-7ebad462a45a","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":125,"total_tokens":126,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.8375e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 streamed]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b END"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6a684cf9-bec8-46ea-b987-e80187ae2063","created":1798611478,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b END","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [stream-is-unfinished stream 0 streamed]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b "}]},"finish_reas'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.APIConnectionError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"a b \"}]},\"finish_reas\n\nLiteLLM: model group ''cohere'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
- stopcheck:
    cells: [stream-is-unfinished stream 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6692ca8b-e503-45e7-a776-dcdfeffd4b7c","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6692ca8b-e503-45e7-a776-dcdfeffd4b7c","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6692ca8b-e503-45e7-a776-dcdfeffd4b7c","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6692ca8b-e503-45e7-a776-dcdfeffd4b7c","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6692ca8b-e503-45e7-a776-dcdfeffd4b7c","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-6692ca8b-e503-45e7-a776-dcdfeffd4b7c","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":115,"total_tokens":118,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.7625e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e369f6f6-3103-41aa-9145-1435dc47dab3","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e369f6f6-3103-41aa-9145-1435dc47dab3","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-e369f6f6-3103-41aa-9145-1435dc47dab3","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":126,"total_tokens":127,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.875e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 inside-token 0 again]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-cfc2bbf6-65c9-4487-a804-d7276208f09b","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cfc2bbf6-65c9-4487-a804-d7276208f09b","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-cfc2bbf6-65c9-4487-a804-d7276208f09b","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":126,"total_tokens":127,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.875e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 upstream-stream-unfinished]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-587eaf9c-646a-4ede-854e-d3ae08f63827","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-587eaf9c-646a-4ede-854e-d3ae08f63827","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-587eaf9c-646a-4ede-854e-d3ae08f63827","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-587eaf9c-646a-4ede-854e-d3ae08f63827","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-587eaf9c-646a-4ede-854e-d3ae08f63827","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-7a1fdac8-5df3-4758-ab66-bf655bd3894d","created":1798611478,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":119,"total_tokens":122,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.9125e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f655c9c1-57ed-4fcf-8b92-5b8d20cf9037","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f655c9c1-57ed-4fcf-8b92-5b8d20cf9037","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-f655c9c1-57ed-4fcf-8b92-5b8d20cf9037","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":130,"total_tokens":131,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":5.025e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 other-tokens 0 again]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-aaffac88-554e-4619-afc6-0511ec8e76f9","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aaffac88-554e-4619-afc6-0511ec8e76f9","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-aaffac88-554e-4619-afc6-0511ec8e76f9","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":130,"total_tokens":131,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":5.025e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-566ae2e8-a516-4740-a66e-acade423a45c","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-566ae2e8-a516-4740-a66e-acade423a45c","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-566ae2e8-a516-4740-a66e-acade423a45c","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" FGC"},"finish_reason":null}]}

        data: {"id":"chatcmpl-566ae2e8-a516-4740-a66e-acade423a45c","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-566ae2e8-a516-4740-a66e-acade423a45c","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":4,"prompt_tokens":113,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":4},"cost":4.8375e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["FGC"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["FGC"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6875004f-4514-4eaf-bcfb-ac3c8b248860","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6875004f-4514-4eaf-bcfb-ac3c8b248860","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-6875004f-4514-4eaf-bcfb-ac3c8b248860","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":124,"total_tokens":125,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.8e-6}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 stop-text 0 again]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["FGC"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["FGC"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-30ab56a0-3a7a-40da-aa51-8e6697af54f5","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-30ab56a0-3a7a-40da-aa51-8e6697af54f5","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-30ab56a0-3a7a-40da-aa51-8e6697af54f5","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":124,"total_tokens":125,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.8e-6}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-513329b7-dfa1-4816-b959-79e9da8c85c2\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"naïve 日本 \U0001F642END tail\",\"role\":\"assistant\"}}],\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":73,\"total_tokens\":79}}"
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642\"}]},\"finish_reason\":\"STOP_SEQUENCE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-000e8b96-7b37-476b-85c9-7aa6a1786d55\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"naïve 日本 \U0001F642\",\"role\":\"assistant\"}}],\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":81,\"total_tokens\":85}}"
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n{\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"END\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n{\"type\":\"content-end\",\"index\":0}\n{\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}}\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-d6eebf28-d47c-47d0-a453-1ee82afd4a92\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6eebf28-d47c-47d0-a453-1ee82afd4a92\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6eebf28-d47c-47d0-a453-1ee82afd4a92\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6eebf28-d47c-47d0-a453-1ee82afd4a92\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"END\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6eebf28-d47c-47d0-a453-1ee82afd4a92\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6eebf28-d47c-47d0-a453-1ee82afd4a92\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}]}\n\ndata: {\"id\":\"chatcmpl-d6eebf28-d47c-47d0-a453-1ee82afd4a92\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[],\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":120,\"total_tokens\":128,\"completion_tokens_details\":{\"reasoning_tokens\":0,\"text_tokens\":8},\"cost\":5.7e-6}}\n\ndata: [DONE]\n\n"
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n{\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n{\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n{\"type\":\"content-end\",\"index\":0}\n{\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"STOP_SEQUENCE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}}\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-48c498b4-6d25-4054-acf9-c2a6729b2f93\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-48c498b4-6d25-4054-acf9-c2a6729b2f93\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-48c498b4-6d25-4054-acf9-c2a6729b2f93\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-48c498b4-6d25-4054-acf9-c2a6729b2f93\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}]}\n\ndata: {\"id\":\"chatcmpl-48c498b4-6d25-4054-acf9-c2a6729b2f93\",\"created\":1798611478,\"model\":\"cohere\",\"object\":\"chat.completion.chunk\",\"choices\":[],\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":130,\"total_tokens\":136,\"completion_tokens_details\":{\"reasoning_tokens\":0,\"text_tokens\":6},\"cost\":5.775e-6}}\n\ndata: [DONE]\n\n"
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act\nResult: none"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1dbf753b-9258-4a84-8bda-59f65eeef43e","created":1798611476,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult: none","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["\nResult:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-24205351-b5bc-4152-884f-23f74b708990","created":1798611476,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-184b72a1-1bac-4da1-b635-a22887a3e42a","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Act","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-184b72a1-1bac-4da1-b635-a22887a3e42a","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-184b72a1-1bac-4da1-b635-a22887a3e42a","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-184b72a1-1bac-4da1-b635-a22887a3e42a","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-184b72a1-1bac-4da1-b635-a22887a3e42a","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" none"},"finish_reason":null}]}

        data: {"id":"chatcmpl-184b72a1-1bac-4da1-b635-a22887a3e42a","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-184b72a1-1bac-4da1-b635-a22887a3e42a","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":120,"total_tokens":125,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.2500000000000006e-6}}

        data: [DONE]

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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["\nResult:"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4a01b784-244f-431d-968d-19f7dc49310e","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Act","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4a01b784-244f-431d-968d-19f7dc49310e","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-4a01b784-244f-431d-968d-19f7dc49310e","created":1798611476,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":120,"total_tokens":121,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.65e-6}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0.1, "num_generations": 2, "stream": false, "max_tokens": 5}'
      response:
        status: {code: 422, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: num_generations: unknown field"}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 422, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.BadRequestError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: num_generations: unknown field\"}\n\nLiteLLM: model group ''cohere'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"422"}}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0.1, "num_generations": 2, "stream": true, "max_tokens": 5}'
      response:
        status: {code: 422, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: num_generations: unknown field"}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 422, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.BadRequestError: Cohere_chatException - {\"id\":\"[redacted]\",\"message\":\"invalid request: num_generations: unknown field\"}\n\nLiteLLM: model group ''cohere'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"422"}}'
...
