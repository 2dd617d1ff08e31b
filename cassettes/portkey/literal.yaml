# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: portkey, protocol: openai-chat, model: command-r7b-12-2024, version: 1.15.2, scripted: true, recorded_at: '2026-12-26T08:16:45Z', edition: 2}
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
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"1 \u003c 2 end of the text"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8000']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798273016,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"1 < 2 end of the text"}}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81}}'
- stopcheck:
    cells: [alternation whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["<|end|>"],"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"1 \u003c 2 end of the text"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8000']
    body: '{"model": "command-r7b-12-2024", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798273016,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"1 < 2 end of the text"}}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81}}'
- stopcheck:
    cells: [alternation stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"1"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" 2"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" end"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" of"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" the"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" text"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8000']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" <"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" 2"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" text"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81}}

        data: [DONE]

- stopcheck:
    cells: [alternation stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["<|end|>"],"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"1"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c 2"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" end"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" of"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" the"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" text"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8000']
    body: '{"model": "command-r7b-12-2024", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"1"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"< 2"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" end"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" text"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798273017,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81}}

        data: [DONE]

...
