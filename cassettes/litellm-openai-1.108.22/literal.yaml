# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-openai, protocol: openai-chat, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-26T08:23:19Z', edition: 2}
  exchanges: 4
  cells:
    alternation whole:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    alternation stream:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
interactions:
- stopcheck:
    cells: [alternation whole]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"1 < 2 end of the text","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1 < 2 end of the text","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [alternation whole]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["<|end|>"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"1 < 2 end of the text","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1 < 2 end of the text","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [alternation stream]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"1"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" <"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" 2"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" end"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" of"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" the"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" text"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" 2"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001575}}

        data: [DONE]

- stopcheck:
    cells: [alternation stream]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["<|end|>"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"1"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"< 2"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" end"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" of"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" the"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" text"}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"< 2"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798273506,"model":"openai","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001575}}

        data: [DONE]

...
