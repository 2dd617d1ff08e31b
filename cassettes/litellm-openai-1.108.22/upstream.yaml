# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-openai, protocol: openai-chat, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-27T11:40:08Z', release: 3}
  - {provider: litellm-openai, protocol: openai-chat, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-30T05:04:40Z', release: 4}
  exchanges: 60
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
    connection-drops stream 0 again:
      fingerprint: 8a0223700d7c
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: connection-drops stream, attempt: 0, code: again, mode: stream}
    stream-is-unfinished stream:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
    stream-is-unfinished stream 0 streamed:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"stream-is-unfinished","emits":["a"," b"," END"],"stop":["END"],"upstream":"stream-unfinished","modes":["stream"]}'}
    stream-is-unfinished stream 0 streamed 0 again:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: stream-is-unfinished stream 0 streamed, attempt: 0, code: again, mode: whole}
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
      - []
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
      - []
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
      - []
      varies: {cell: stream-is-unfinished stream 0 stop-text, attempt: 0, code: again, mode: stream}
    stream-is-unfinished stream 0 again:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: again, mode: stream}
    text-with-finish stream:
      fingerprint: 73e35711a626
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
      - [END]
    two-choices-and-limit stream 0 several-choices:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: two-choices-and-limit stream, attempt: 0, code: several-choices, mode: stream, case: '{"id":"two-choices-and-limit","emits":["one"," two"," END"," three"],"stop":["END"],"max_tokens":5}'}
    two-choices-and-limit stream 0 at-limit:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: two-choices-and-limit stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"two-choices-and-limit","emits":["one"," two"," END"," three"],"stop":["END"],"choices":2}'}
    two-choices-and-limit stream 0 inside-token:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: two-choices-and-limit stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"two-choices-and-limit","emits":[{"bytes":"6f6e65"},{"bytes":"2074776f"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"207468726565"}],"stop":["END"],"max_tokens":6,"choices":2}'}
    two-choices-and-limit stream 0 other-tokens:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: two-choices-and-limit stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"two-choices-and-limit","emits":[{"bytes":"6f6e65"},{"bytes":"2074776f"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207468726565"}],"stop":["END"],"max_tokens":8,"choices":2}'}
    two-choices-and-limit stream 0 stop-text:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: {cell: two-choices-and-limit stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"two-choices-and-limit","emits":[{"bytes":"6f6e65"},{"bytes":"2074776f"},{"bytes":"20424341"},{"bytes":"207468726565"}],"stop":["BCA"],"max_tokens":5,"choices":2}'}
    finish-twice stream:
      fingerprint: 19a1ff166da1
      recording: 1
      way: scripted
      stops:
      - [END]
    finish-twice-at-limit stream:
      fingerprint: 7e386a6695d2
      recording: 1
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
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"one two END three","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two END three","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stops-ignored whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"one two END three","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":81,"completion_tokens":6,"total_tokens":87,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two END three","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stops-ignored stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" E"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"ND"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [stops-ignored stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" E"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"ND"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":81,"completion_tokens":6,"total_tokens":87,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001575}}

        data: [DONE]

- stopcheck:
    cells: [retry whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"a END b","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a END b","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [retry whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: ServiceUnavailableError: OpenAIException - The service is unavailable. Try again\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
- stopcheck:
    cells: [retry stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" b"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371705,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371705,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371705,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371705,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371705,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371705,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

- stopcheck:
    cells: [retry stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: ServiceUnavailableError: OpenAIException - The service is unavailable. Try again\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
- stopcheck:
    cells: [retry-after-a-tool whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":"","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"a END b","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":76,"completion_tokens":4,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a END b","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":4,"prompt_tokens":76,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [retry-after-a-tool whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":"","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"temperature":0,"stop":["END"],"max_tokens":64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: ServiceUnavailableError: OpenAIException - The service is unavailable. Try again\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
- stopcheck:
    cells: [retry-after-a-tool stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":"","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" b"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":76,"completion_tokens":4,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371706,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371706,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371706,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371706,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371706,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371706,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":76,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.0000138}}

        data: [DONE]

- stopcheck:
    cells: [retry-after-a-tool stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":"","tool_calls":[{"id":"call00001","type":"function","function":{"name":"note","arguments":"{\"text\": \"milk\"}"}}]},{"role":"tool","content":"Kept.","tool_call_id":"call00001"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.ServiceUnavailableError: ServiceUnavailableError: OpenAIException - The service is unavailable. Try again\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"503"}}'
- stopcheck:
    cells: [connection-drops stream, stream-is-unfinished stream, stream-is-unfinished stream 0 upstream-stream-unfinished]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" b"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371707,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371707,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371707,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371707,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371707,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371707,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

- stopcheck:
    cells: [connection-drops stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-[redacted]","created":1798371707,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"error": {"message": "litellm.APIConnectionError: APIConnectionError: OpenAIException - Connection error.", "type": "internal_server_error", "param": null, "code": "500"}}

- stopcheck:
    cells: [connection-drops stream 0 again]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-[redacted]","created":1798371708,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","created":1798371708,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"error": {"message": "litellm.APIConnectionError: APIConnectionError: OpenAIException - Connection error.", "type": "internal_server_error", "param": null, "code": "500"}}

- stopcheck:
    cells: [stream-is-unfinished stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371708,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371708,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371708,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371708,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":102,"total_tokens":103,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.0000159}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"a b END","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b END","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stream-is-unfinished stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"a b ","r'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Unterminated string starting at: line 1 column 190 (char 189)\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
- stopcheck:
    cells: [stream-is-unfinished stream 0 streamed 0 again]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"a b ","r'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Unterminated string starting at: line 1 column 190 (char 189)\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
- stopcheck:
    cells: [stream-is-unfinished stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"smrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" b"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001395}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":102,"total_tokens":103,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.0000159}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 inside-token 0 again]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrcccccccccccccccccccccccccccccccccccccccccccccit7pccccccccccccccccccccccccccccccccccccccccccccacz6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwkj33333333333333333333333333333333333333333333ff34rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":102,"total_tokens":103,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.0000159}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 upstream-stream-unfinished]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" b"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371712,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001275}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"smrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" b"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"E"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"N"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.000015149999999999999}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371713,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":110,"total_tokens":111,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.0000171}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 other-tokens 0 again]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmrgkdccccccccccccccccccccccccccccccccccccccccccit7ltoccccccccccccccccccccccccccccccccccccccccccaczf2vrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6tkqtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwk7ot333333333333333333333333333333333333333333ff3ug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":110,"total_tokens":111,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.0000171}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"smbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" b"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" FGC"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" FGC"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["FGC"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["FGC"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":103,"total_tokens":104,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.00001605}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 stop-text 0 again]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["FGC"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["FGC"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmbccccccccccccccccccccccccccccccccccccccccccccciticccccccccccccccccccccccccccccccccccccccccccccaccrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ffyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371714,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":103,"total_tokens":104,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.00001605}}

        data: [DONE]

- stopcheck:
    cells: [stream-is-unfinished stream 0 again]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"a"}}],"usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":102,"total_tokens":103,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.0000159}}

        data: [DONE]

- stopcheck:
    cells: [text-with-finish stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

- stopcheck:
    cells: [text-with-finish stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":82,"completion_tokens":4,"total_tokens":86,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371709,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":82,"total_tokens":86,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.000014699999999999998}}

        data: [DONE]

- stopcheck:
    cells: [bytes-split whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"naïve 日本 \U0001F642END tail\",\"refusal\":null,\"annotations\":[]},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":6,\"total_tokens\":79,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"openai\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"naïve 日本 \U0001F642END tail\",\"role\":\"assistant\",\"annotations\":[],\"refusal\":null},\"provider_specific_fields\":{},\"logprobs\":null}],\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":73,\"total_tokens\":79,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [bytes-split whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"naïve 日本 \U0001F642\",\"refusal\":null,\"annotations\":[]},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":81,\"completion_tokens\":4,\"total_tokens\":85,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"openai\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"naïve 日本 \U0001F642\",\"role\":\"assistant\",\"annotations\":[],\"refusal\":null},\"provider_specific_fields\":{},\"logprobs\":null}],\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":81,\"total_tokens\":85,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [bytes-split stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"refusal\":null}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"naïve\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\" 日本\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\" \U0001F642\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"END\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\" tail\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\",\"delta\":{}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":6,\"total_tokens\":79,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"END\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":null}],\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":73,\"total_tokens\":79,\"completion_tokens_details\":{\"reasoning_tokens\":0},\"cost\":0.00001455}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [bytes-split stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"refusal\":null}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"naïve\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\" 日本\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\" \U0001F642\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\",\"delta\":{}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[],\"usage\":{\"prompt_tokens\":81,\"completion_tokens\":4,\"total_tokens\":85,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798371710,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":null}],\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":81,\"total_tokens\":85,\"completion_tokens_details\":{\"reasoning_tokens\":0},\"cost\":0.000014549999999999998}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [newline-in-stop whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"Act\nResult: none","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult: none","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["\nResult:"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"Act","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Act"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"\n"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Result"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":":"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" none"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Act"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Result"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" none"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["\nResult:"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Act"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Act"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371699,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":5}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"one two END three","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":1,"message":{"role":"assistant","content":"one two END three","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two END three","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":1,"message":{"content":"one two END three","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices-and-limit whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":5}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"one two ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":1,"message":{"role":"assistant","content":"one two ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":1,"message":{"content":"one two ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 1
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371700,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: reply
    attempt: 1
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371701,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 several-choices]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001395}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 several-choices]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001275}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371715,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwrcdccccccccccccccccccccccccccccccccccccccccccc5c7plcccccccccccccccccccccccccccccccccccccccccccqez6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmkjg33333333333333333333333333333333333333333333v34jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":6,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 6, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrcdccccccccccccccccccccccccccccccccccccccccccc5c7plcccccccccccccccccccccccccccccccccccccccccccqez6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmkjg33333333333333333333333333333333333333333333v34jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwrcdccccccccccccccccccccccccccccccccccccccccccc5c7plcccccccccccccccccccccccccccccccccccccccccccqez6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmkjg33333333333333333333333333333333333333333333v34jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":6,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 6, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrcdccccccccccccccccccccccccccccccccccccccccccc5c7plcccccccccccccccccccccccccccccccccccccccccccqez6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmkjg33333333333333333333333333333333333333333333v34jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371716,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001575}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwrgkddccccccccccccccccccccccccccccccccccccccccc5c7ltolcccccccccccccccccccccccccccccccccccccccccqezf2vqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstkqttbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmk7otg333333333333333333333333333333333333333333v3ug7jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":8,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"E"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"N"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"E"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"N"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":16,"total_tokens":89,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 8, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrgkddccccccccccccccccccccccccccccccccccccccccc5c7ltolcccccccccccccccccccccccccccccccccccccccccqezf2vqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstkqttbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmk7otg333333333333333333333333333333333333333333v3ug7jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":16,"prompt_tokens":73,"total_tokens":89,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.000020549999999999998}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwrgkddccccccccccccccccccccccccccccccccccccccccc5c7ltolcccccccccccccccccccccccccccccccccccccccccqezf2vqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstkqttbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmk7otg333333333333333333333333333333333333333333v3ug7jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":8,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 8, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrgkddccccccccccccccccccccccccccccccccccccccccc5c7ltolcccccccccccccccccccccccccccccccccccccccccqezf2vqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstkqttbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmk7otg333333333333333333333333333333333333333333v3ug7jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371717,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwzdcccccccccccccccccccccccccccccccccccccccccccc5cklccccccccccccccccccccccccccccccccccccccccccccqesqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsgtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmng333333333333333333333333333333333333333333333vajrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" BCA"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" BCA"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwzdcccccccccccccccccccccccccccccccccccccccccccc5cklccccccccccccccccccccccccccccccccccccccccccccqesqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsgtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmng333333333333333333333333333333333333333333333vajrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" BCA"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" BCA"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwzdcccccccccccccccccccccccccccccccccccccccccccc5cklccccccccccccccccccccccccccccccccccccccccccccqesqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsgtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmng333333333333333333333333333333333333333333333vajrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["BCA"],"max_tokens":5,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["BCA"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwzdcccccccccccccccccccccccccccccccccccccccccccc5cklccccccccccccccccccccccccccccccccccccccccccccqesqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsgtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmng333333333333333333333333333333333333333333333vajrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371718,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [finish-twice stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" END"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" three"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001395}}

        data: [DONE]

- stopcheck:
    cells: [finish-twice stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":81,"completion_tokens":3,"total_tokens":84,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":3,"prompt_tokens":81,"total_tokens":84,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.000013949999999999999}}

        data: [DONE]

- stopcheck:
    cells: [finish-twice-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":2,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001215}}

        data: [DONE]

- stopcheck:
    cells: [finish-twice-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":2,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"one"}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" two"}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000"}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"length"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":81,"completion_tokens":2,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798607121,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":2,"prompt_tokens":81,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

...
