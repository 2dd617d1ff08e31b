# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-mistral, protocol: openai-chat, model: mistral, version: 1.108.22, scripted: true, recorded_at: '2026-12-27T11:29:19Z', release: 3}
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
      known: [fail, '', text-altered]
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
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "max_tokens": 64}'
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
    body: '{"model": "mistral", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"mistral\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\Lc tail\",\"role\":\"assistant\"},\"provider_specific_fields\":{}}],\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":73,\"total_tokens\":80}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stop": ["\u2028c"], "max_tokens": 64}'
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
    body: "{\"model\": \"mistral\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"mistral\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\",\"role\":\"assistant\"},\"provider_specific_fields\":{}}],\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":73,\"total_tokens\":78}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    body: '{"model": "mistral", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371041,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371041,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371041,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371041,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371041,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371041,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371041,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":7},"cost":8e-6}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop": ["\u2028c"], "max_tokens": 64}'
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
    body: "{\"model\": \"mistral\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371042,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371042,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371042,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371042,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":118,"total_tokens":119,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.0000119}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream split-match]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    body: '{"model": "mistral", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":6},"cost":7.899999999999999e-6}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream split-match]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop": ["\u2028c"], "max_tokens": 64}'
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
    body: "{\"model\": \"mistral\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwlqcccccccccccccccccccccccccccccccccccccccccccisad5cccccccccccccccccccccccccccccccccccccccccccao2qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqctd3333333333333333333333333333333333333333333fj7ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371044,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":119,"total_tokens":120,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.000012}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream non-ascii]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    body: '{"model": "mistral", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"FDE"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"FDE"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":7},"cost":8e-6}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop": ["FDEc"], "max_tokens": 64}'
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
    body: '{"model": "mistral", "stop": ["FDEc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smwmdqccccccccccccccccccccccccccccccccccccccccccibaba5ccccccccccccccccccccccccccccccccccccccccccaj2jlorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpghg2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpcphd333333333333333333333333333333333333333333f676xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"FDEb"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371045,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":7.8e-6}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream other-tokens]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    body: '{"model": "mistral", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":9},"cost":8.2e-6}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream other-tokens]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop": ["\u2028c"], "max_tokens": 64}'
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
    body: "{\"model\": \"mistral\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwfsddqccccccccccccccccccccccccccccccccccccccccisa52pa5ccccccccccccccccccccccccccccccccccccccccao2pcllorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhl5d2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcklohd3333333333333333333333333333333333333333fj7y32xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371046,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":1,"prompt_tokens":120,"total_tokens":121,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":0.000012100000000000001}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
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
    body: '{"model": "mistral", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"GEF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"GEF"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":7},"cost":8e-6}}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop": ["GEFD"], "max_tokens": 64}'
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
    body: '{"model": "mistral", "stop": ["GEFD"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sbwbdqcccccccccccccccccccccccccccccccccccccccccci4a4o5ccccccccccccccccccccccccccccccccccccccccccas2svorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpzhztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjocotd333333333333333333333333333333333333333333f6767frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"GEFb"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798371047,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":7.8e-6}}

        data: [DONE]

...
