# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-mistral, protocol: anthropic, model: mistral, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:19:52Z', release: 4}
  exchanges: 12
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      known: [fail, '', wrong-finish]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      known: [fail, '', stop-field-missing, wrong-finish]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      known: [fail, '', wrong-finish]
    first-token whole 0 other-tokens:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      varies: {cell: first-token whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"48"},{"bytes":"65"},{"bytes":"6c"},{"bytes":"6c"},{"bytes":"6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":["Hello"]}'}
    first-token whole 0 stop-text:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [ABCCG]
      varies: {cell: first-token whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"4142434347"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"204766"},{"bytes":"20746842"},{"bytes":"2074427874"}],"stop":["ABCCG"]}'}
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      known: [fail, '', stop-field-missing, wrong-finish]
interactions:
- stopcheck:
    cells: [whole-token whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"one-two three END four\nSTOP five six seven"}}],"usage":{"prompt_tokens":73,"completion_tokens":13,"total_tokens":86}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":13},"content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["two"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"one-"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["two"], "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"one-"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":13,"total_tokens":86}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_be4219a1-49f8-4d2b-8399-4ba7343d481a","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "-"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " four"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\n"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "STOP"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " five"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " six"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " seven"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 13}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [whole-token stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["two"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["two"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e626986a-18ec-4817-a028-04587a1e6916","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "-"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [first-token whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"Hello,END of the text"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Hello"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":""}}],"usage":{"prompt_tokens":73,"completion_tokens":1,"total_tokens":74}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["Hello"], "max_tokens": 64, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":1},"content":[],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "g3aavec65lccccccccccccccccccccccccccccccccccccccx3wwawpt75cccccccccccccccccccccccccccccccccccccc6obbta6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tzzokdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblxkk4djoal33333333333333333333333333333333333333c7wwsi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":11,"total_tokens":84}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "g3aavec65lccccccccccccccccccccccccccccccccccccccx3wwawpt75cccccccccccccccccccccccccccccccccccccc6obbta6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tzzokdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblxkk4djoal33333333333333333333333333333333333333c7wwsi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":11},"content":[{"type":"text","text":"Hello,END of the text"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "g3aavec65lccccccccccccccccccccccccccccccccccccccx3wwawpt75cccccccccccccccccccccccccccccccccccccc6obbta6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tzzokdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblxkk4djoal33333333333333333333333333333333333333c7wwsi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Hello"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":""}}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["Hello"], "max_tokens": 64, "messages": [{"role": "user", "content": "g3aavec65lccccccccccccccccccccccccccccccccccccccx3wwawpt75cccccccccccccccccccccccccccccccccccccc6obbta6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tzzokdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblxkk4djoal33333333333333333333333333333333333333c7wwsi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "cec4g3ccccccccccccccccccccccccccccccccccccccccccfwpxpucccccccccccccccccccccccccccccccccccccccccc4a6hrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4kd5v6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdj6ui333333333333333333333333333333333333333333zi4owirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"ABCCG,END Gf thB tBxt"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "cec4g3ccccccccccccccccccccccccccccccccccccccccccfwpxpucccccccccccccccccccccccccccccccccccccccccc4a6hrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4kd5v6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdj6ui333333333333333333333333333333333333333333zi4owirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"ABCCG,END Gf thB tBxt"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "cec4g3ccccccccccccccccccccccccccccccccccccccccccfwpxpucccccccccccccccccccccccccccccccccccccccccc4a6hrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4kd5v6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdj6ui333333333333333333333333333333333333333333zi4owirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["ABCCG"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":""}}],"usage":{"prompt_tokens":73,"completion_tokens":1,"total_tokens":74}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["ABCCG"], "max_tokens": 64, "messages": [{"role": "user", "content": "cec4g3ccccccccccccccccccccccccccccccccccccccccccfwpxpucccccccccccccccccccccccccccccccccccccccccc4a6hrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4kd5v6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdj6ui333333333333333333333333333333333333333333zi4owirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":1},"content":[],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c7d9c92d-aa70-490a-8b76-0f2eeb7e489a","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": ","}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " of"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " the"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " text"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 7}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [first-token stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["Hello"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":1,"total_tokens":74}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["Hello"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_2cd62710-f421-4851-bcf7-21cec8ab6391","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 1}}

        event: message_stop
        data: {"type": "message_stop"}

...
