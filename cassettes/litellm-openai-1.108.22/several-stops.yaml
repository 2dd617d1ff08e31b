# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-openai, protocol: openai-chat, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-27T11:32:12Z', release: 3}
  exchanges: 19
  cells:
    two-choices whole:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices stream:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', finish-missing]
    two-choices stream several-choices:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [two-choices stream, several-choices, stream, '{"id":"two-choices","emits":["Hello",",","EN","D"," tail"],"stop":["END"],"echo":true,"source":"https://github.com/bigscience-workshop/lm-evaluation-harness/pull/124"}']
    two-choices stream split-match:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [two-choices stream, split-match, stream, '{"id":"two-choices","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"choices":2,"echo":true,"source":"https://github.com/bigscience-workshop/lm-evaluation-harness/pull/124"}']
    two-choices stream other-tokens:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [two-choices stream, other-tokens, stream, '{"id":"two-choices","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"choices":2,"echo":true,"source":"https://github.com/bigscience-workshop/lm-evaluation-harness/pull/124"}']
    two-choices stream stop-text:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [two-choices stream, stop-text, stream, '{"id":"two-choices","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"choices":2,"echo":true,"source":"https://github.com/bigscience-workshop/lm-evaluation-harness/pull/124"}']
    two-choices-held whole:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
    two-choices-held stream:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
      - [tails]
    two-choices-held stream several-choices:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
      varies: [two-choices-held stream, several-choices, stream, '{"id":"two-choices-held","emits":["Hello",",","EN","D"," tail"],"stop":["tails"]}']
    two-choices-held stream stop-text:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [JBCFG]
      varies: [two-choices-held stream, stop-text, stream, '{"id":"two-choices-held","emits":[{"bytes":"486546466f"},{"bytes":"2c"},{"bytes":"454e"},{"bytes":"44"},{"bytes":"204a424346"}],"stop":["JBCFG"],"choices":2}']
interactions:
- stopcheck:
    cells: [two-choices whole, two-choices-held whole]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":1,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END tail","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":1,"message":{"content":"Hello,END tail","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices whole]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":1,"message":{"role":"assistant","content":"Hello,","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":1,"message":{"content":"Hello,","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices stream, two-choices-held stream]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371254,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371255,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001575}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream several-choices, two-choices-held stream several-choices]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371259,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream several-choices]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream split-match]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"END"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371263,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream split-match]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371264,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream other-tokens]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"E"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"N"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"E"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"N"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":14,"total_tokens":87,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371265,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":14,"prompt_tokens":73,"total_tokens":87,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001935}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream other-tokens]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["END"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371266,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream stop-text]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"CF"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"B"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"CF"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"B"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"CF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"B"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"CF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"B"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371267,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream stop-text]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["CFB"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["CFB"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371268,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001575}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held whole]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["tails"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":1,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END tail","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":1,"message":{"content":"Hello,END tail","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices-held stream]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["tails"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371256,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held stream]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371257,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held stream]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["tails"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371258,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held stream several-choices]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["tails"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"Hello"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"tail"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["tails"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held stream stop-text]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"dejdocccccccccccccccccccccccccccccccccccccccccccbwyo7cccccccccccccccccccccccccccccccccccccccccccsasvarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtkot6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttb3333333333333333333333333333333333333333333ciu7qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"HeFFo"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" JBCF"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"HeFFo"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" JBCF"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dejdocccccccccccccccccccccccccccccccccccccccccccbwyo7cccccccccccccccccccccccccccccccccccccccccccsasvarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtkot6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttb3333333333333333333333333333333333333333333ciu7qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"HeFFo"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" JBCF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"HeFFo"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" JBCF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371260,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held stream stop-text]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"dejdocccccccccccccccccccccccccccccccccccccccccccbwyo7cccccccccccccccccccccccccccccccccccccccccccsasvarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtkot6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttb3333333333333333333333333333333333333333333ciu7qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"stop":["JBCFG"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"HeFFo"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"JBCF"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"HeFFo"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":","}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"EN"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"D"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"JBCF"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["JBCFG"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dejdocccccccccccccccccccccccccccccccccccccccccccbwyo7cccccccccccccccccccccccccccccccccccccccccccsasvarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtkot6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttb3333333333333333333333333333333333333333333ciu7qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"HeFFo"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"JBCF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"HeFFo"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":1,"delta":{"content":"JBCF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371261,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

...
