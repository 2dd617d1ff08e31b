# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: langchain-openai+litellm-mistral, protocol: stdio, model: gpt-4o-mini, version: '1.8.11, 1.108.22', scripted: true, recorded_at: '2026-12-27T11:37:35Z', release: 3}
  exchanges: 12
  cells:
    line-separator whole:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
    line-separator stream:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
    line-separator stream split-match:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
      varies:
      - line-separator stream
      - split-match
      - stream
      - "{\"id\":\"line-separator\",\"emits\":[{\"bytes\":\"61\"},{\"bytes\":\"e280a8\"},{\"bytes\":\"62\"},{\"bytes\":\"e280a863\"},{\"bytes\":\"207461696c\"}],\"stop\":[\"\Lc\"]}"
    line-separator stream non-ascii:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - [FDEc]
      varies: [line-separator stream, non-ascii, stream, '{"id":"line-separator","emits":[{"bytes":"61"},{"bytes":"464445"},{"bytes":"62"},{"bytes":"464445"},{"bytes":"63"},{"bytes":"207461696c"}],"stop":["FDEc"]}']
    line-separator stream other-tokens:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
      varies:
      - line-separator stream
      - other-tokens
      - stream
      - "{\"id\":\"line-separator\",\"emits\":[{\"bytes\":\"61\"},{\"bytes\":\"e280a8\"},{\"bytes\":\"62\"},{\"bytes\":\"e2\"},{\"bytes\":\"80\"},{\"bytes\":\"a8\"},{\"bytes\":\"63\"},{\"bytes\":\"207461696c\"}],\"stop\":[\"\Lc\"]}"
    line-separator stream stop-text:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - [GEFD]
      varies: [line-separator stream, stop-text, stream, '{"id":"line-separator","emits":[{"bytes":"61"},{"bytes":"474546"},{"bytes":"62"},{"bytes":"474546"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["GEFD"]}']
interactions:
- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"a\Lb\Lc tail\"}}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":7,\"total_tokens\":80}}"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"mistral\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\Lc tail\",\"role\":\"assistant\"},\"provider_specific_fields\":{}}],\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":73,\"total_tokens\":80}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a\u2028b\u2028c tail"}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stop": ["\u2028c"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"a\Lb\"}}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":5,\"total_tokens\":78}}"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: "{\"model\": \"mistral\", \"stream\": false, \"messages\": [{\"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\", \"role\": \"user\"}], \"max_completion_tokens\": 64, \"stop\": [\"\Lc\"]}"
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"mistral\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\",\"role\":\"assistant\"},\"provider_specific_fields\":{}}],\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":73,\"total_tokens\":78}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: "{\"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}], \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"stream\": false}"
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "a\u2028b"}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"c\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":7,\"total_tokens\":80}}\n\ndata: [DONE]\n\n"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": "b"}
        {"delta": "c"}
        {"delta": " tail"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "stop": ["\u2028c"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lb\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":5,\"total_tokens\":78}}\n\ndata: [DONE]\n\n"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: "{\"model\": \"mistral\", \"stream\": true, \"messages\": [{\"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\", \"role\": \"user\"}], \"max_completion_tokens\": 64, \"stop\": [\"\Lc\"]}"
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371587,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: "{\"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}], \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"stream\": true}"
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream split-match]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lc\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":6,\"total_tokens\":79}}\n\ndata: [DONE]\n\n"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": "b"}
        {"delta": " tail"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream split-match]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "stop": ["\u2028c"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lb\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":4,\"total_tokens\":77}}\n\ndata: [DONE]\n\n"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: "{\"model\": \"mistral\", \"stream\": true, \"messages\": [{\"content\": \"suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\", \"role\": \"user\"}], \"max_completion_tokens\": 64, \"stop\": [\"\Lc\"]}"
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371614,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: "{\"messages\": [{\"role\": \"user\", \"content\": \"suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}], \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"stream\": true}"
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream non-ascii]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"FDE"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"FDE"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"FDE"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"FDE"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": "FDE"}
        {"delta": "b"}
        {"delta": "FDE"}
        {"delta": "c"}
        {"delta": " tail"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "stop": ["FDEc"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"FDEb"},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["FDEc"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"FDEb"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["FDEc"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": "FDEb"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream other-tokens]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"c\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":9,\"total_tokens\":82}}\n\ndata: [DONE]\n\n"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371615,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": "b"}
        {"delta": "c"}
        {"delta": " tail"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream other-tokens]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "stop": ["\u2028c"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lb\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":7,\"total_tokens\":80}}\n\ndata: [DONE]\n\n"
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: "{\"model\": \"mistral\", \"stream\": true, \"messages\": [{\"content\": \"suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\", \"role\": \"user\"}], \"max_completion_tokens\": 64, \"stop\": [\"\Lc\"]}"
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: "{\"messages\": [{\"role\": \"user\", \"content\": \"suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}], \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"stream\": true}"
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"GEF"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"GEF"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"GEF"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"GEF"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371616,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": "GEF"}
        {"delta": "b"}
        {"delta": "GEF"}
        {"delta": "D"}
        {"delta": " tail"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [line-separator stream stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "stop": ["GEFD"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"GEFb"},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["GEFD"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371617,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371617,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371617,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"GEFb"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371617,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["GEFD"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "a"}
        {"delta": "GEFb"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
