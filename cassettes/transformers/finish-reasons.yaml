# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
      - [zebra]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      - ['-']
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
      - []
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 0
      way: scripted
      stops:
      - [' seven']
      - [' seven']
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
      - []
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    match-on-last-token whole:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
      - [zebra]
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
      - [zebra]
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
      - [zebra, END]
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b7c22162-ecaf-4a80-9879-17e015cd43dd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798234620,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6b4570d5-e5b9-4ed1-b60c-d135450417c8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798234621,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":" "},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"faf9c1ef-5aad-4f29-adbb-74cb540a80f5","choices":[],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":" "},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4e991c0-8afc-4adb-81c4-308a2565d82d","choices":[],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":" "},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f86090c-43fc-4c97-b04d-96c7b2e06fcb","choices":[],"created":1798234620,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":" "},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"705ac6ef-e070-4375-a7bb-1aade813350f","choices":[],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d5c59a88-052f-4f2a-a859-2daf190f1592","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-","role":"assistant"}}],"created":1798234621,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c8f4e5db-4ae1-42f1-9770-a5f8359ee227","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8f4e5db-4ae1-42f1-9770-a5f8359ee227","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8f4e5db-4ae1-42f1-9770-a5f8359ee227","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8f4e5db-4ae1-42f1-9770-a5f8359ee227","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8f4e5db-4ae1-42f1-9770-a5f8359ee227","choices":[],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d02785c0-160f-47f2-af2f-c0548c073c2a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d02785c0-160f-47f2-af2f-c0548c073c2a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d02785c0-160f-47f2-af2f-c0548c073c2a","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d02785c0-160f-47f2-af2f-c0548c073c2a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d02785c0-160f-47f2-af2f-c0548c073c2a","choices":[],"created":1798234621,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f70b8d28-1c29-4556-b69f-dd03285cb9d9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798234631,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"74a7c88e-c1d8-44ac-b81a-6a0333de8046","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798234631,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f59001e8-3805-4842-bdde-d489c1550b44","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f59001e8-3805-4842-bdde-d489c1550b44","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f59001e8-3805-4842-bdde-d489c1550b44","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f59001e8-3805-4842-bdde-d489c1550b44","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f59001e8-3805-4842-bdde-d489c1550b44","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f59001e8-3805-4842-bdde-d489c1550b44","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f59001e8-3805-4842-bdde-d489c1550b44","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f3bbadd7-4976-45b1-b125-457402ff7eb4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3bbadd7-4976-45b1-b125-457402ff7eb4","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3bbadd7-4976-45b1-b125-457402ff7eb4","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3bbadd7-4976-45b1-b125-457402ff7eb4","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3bbadd7-4976-45b1-b125-457402ff7eb4","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3bbadd7-4976-45b1-b125-457402ff7eb4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3bbadd7-4976-45b1-b125-457402ff7eb4","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7929a6d8-30bf-406e-9777-175dbf187087","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7929a6d8-30bf-406e-9777-175dbf187087","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7929a6d8-30bf-406e-9777-175dbf187087","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7929a6d8-30bf-406e-9777-175dbf187087","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7929a6d8-30bf-406e-9777-175dbf187087","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7929a6d8-30bf-406e-9777-175dbf187087","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7929a6d8-30bf-406e-9777-175dbf187087","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4607c8b9-4964-4c66-bc42-66968d96dee2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4607c8b9-4964-4c66-bc42-66968d96dee2","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4607c8b9-4964-4c66-bc42-66968d96dee2","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4607c8b9-4964-4c66-bc42-66968d96dee2","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4607c8b9-4964-4c66-bc42-66968d96dee2","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4607c8b9-4964-4c66-bc42-66968d96dee2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4607c8b9-4964-4c66-bc42-66968d96dee2","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" seven"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":" "},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"017af4fc-bf55-4837-ae60-921b16787d70","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" seven"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":"-"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":" "},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bddc479-76db-49b7-92f6-e3f00cf2a3d9","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1619ac75-da49-4c97-94a1-05d8adb9aaf5","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,","role":"assistant"}}],"created":1798234631,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5a3ceead-9e25-43d3-b934-80e17b08dc24","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,","role":"assistant"}}],"created":1798234631,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b4e29694-a9dc-41c2-9f11-89dddab8cbe0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b4e29694-a9dc-41c2-9f11-89dddab8cbe0","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b4e29694-a9dc-41c2-9f11-89dddab8cbe0","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b4e29694-a9dc-41c2-9f11-89dddab8cbe0","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b4e29694-a9dc-41c2-9f11-89dddab8cbe0","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bad0b113-393b-4c1a-9be3-777a36c538a0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bad0b113-393b-4c1a-9be3-777a36c538a0","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bad0b113-393b-4c1a-9be3-777a36c538a0","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bad0b113-393b-4c1a-9be3-777a36c538a0","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bad0b113-393b-4c1a-9be3-777a36c538a0","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4f3c2498-1350-45fd-8cba-0f2321b222da","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4f3c2498-1350-45fd-8cba-0f2321b222da","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4f3c2498-1350-45fd-8cba-0f2321b222da","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4f3c2498-1350-45fd-8cba-0f2321b222da","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4f3c2498-1350-45fd-8cba-0f2321b222da","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7f66f44a-08b4-4c8e-97f3-a2ccd19c5b20","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f66f44a-08b4-4c8e-97f3-a2ccd19c5b20","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f66f44a-08b4-4c8e-97f3-a2ccd19c5b20","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f66f44a-08b4-4c8e-97f3-a2ccd19c5b20","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f66f44a-08b4-4c8e-97f3-a2ccd19c5b20","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"93c2bc82-eaea-42e5-a244-a76778db5904","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,","role":"assistant"}}],"created":1798234631,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a2a2ae14-9af7-4a9c-9d26-0b4c7803c594","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a2ae14-9af7-4a9c-9d26-0b4c7803c594","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a2ae14-9af7-4a9c-9d26-0b4c7803c594","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a2ae14-9af7-4a9c-9d26-0b4c7803c594","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a2ae14-9af7-4a9c-9d26-0b4c7803c594","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"61e97d81-2dd6-47ac-b4fe-61176fe054e5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"61e97d81-2dd6-47ac-b4fe-61176fe054e5","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"61e97d81-2dd6-47ac-b4fe-61176fe054e5","choices":[{"delta":{"content":","},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"61e97d81-2dd6-47ac-b4fe-61176fe054e5","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"61e97d81-2dd6-47ac-b4fe-61176fe054e5","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b709ccdb-fa77-4384-b6a2-2818e5913df1","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798234631,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e8b14c23-3451-48d2-9e59-273b515b2936","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798234631,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4aaf3125-43ff-459c-92ec-3a5aec1c1123","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aaf3125-43ff-459c-92ec-3a5aec1c1123","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aaf3125-43ff-459c-92ec-3a5aec1c1123","choices":[{"delta":{"content":" "},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aaf3125-43ff-459c-92ec-3a5aec1c1123","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aaf3125-43ff-459c-92ec-3a5aec1c1123","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aaf3125-43ff-459c-92ec-3a5aec1c1123","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8eeda441-86b2-451d-99b9-e9ac68ad0c8f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8eeda441-86b2-451d-99b9-e9ac68ad0c8f","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8eeda441-86b2-451d-99b9-e9ac68ad0c8f","choices":[{"delta":{"content":" "},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8eeda441-86b2-451d-99b9-e9ac68ad0c8f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8eeda441-86b2-451d-99b9-e9ac68ad0c8f","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8eeda441-86b2-451d-99b9-e9ac68ad0c8f","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"326210b4-e554-4f5b-8884-7702b54a99fe","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326210b4-e554-4f5b-8884-7702b54a99fe","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326210b4-e554-4f5b-8884-7702b54a99fe","choices":[{"delta":{"content":" "},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326210b4-e554-4f5b-8884-7702b54a99fe","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326210b4-e554-4f5b-8884-7702b54a99fe","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326210b4-e554-4f5b-8884-7702b54a99fe","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8d69d158-9401-4349-b82f-da02328c1e4d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d69d158-9401-4349-b82f-da02328c1e4d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d69d158-9401-4349-b82f-da02328c1e4d","choices":[{"delta":{"content":" "},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d69d158-9401-4349-b82f-da02328c1e4d","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d69d158-9401-4349-b82f-da02328c1e4d","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d69d158-9401-4349-b82f-da02328c1e4d","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"344cd20e-da97-437c-a696-2d6776c86772","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"07624a24-ad19-4e3a-8eb9-8416e9f439ac","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b2c16574-5721-46b8-9482-fae0005632dd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2c16574-5721-46b8-9482-fae0005632dd","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2c16574-5721-46b8-9482-fae0005632dd","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2c16574-5721-46b8-9482-fae0005632dd","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2c16574-5721-46b8-9482-fae0005632dd","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2c16574-5721-46b8-9482-fae0005632dd","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2c16574-5721-46b8-9482-fae0005632dd","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fd6cdf95-dce5-432c-8386-6ce2576602bf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fd6cdf95-dce5-432c-8386-6ce2576602bf","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fd6cdf95-dce5-432c-8386-6ce2576602bf","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fd6cdf95-dce5-432c-8386-6ce2576602bf","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fd6cdf95-dce5-432c-8386-6ce2576602bf","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fd6cdf95-dce5-432c-8386-6ce2576602bf","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fd6cdf95-dce5-432c-8386-6ce2576602bf","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fc423874-7744-49d7-90db-9d49d6f80c8d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc423874-7744-49d7-90db-9d49d6f80c8d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc423874-7744-49d7-90db-9d49d6f80c8d","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc423874-7744-49d7-90db-9d49d6f80c8d","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc423874-7744-49d7-90db-9d49d6f80c8d","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc423874-7744-49d7-90db-9d49d6f80c8d","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc423874-7744-49d7-90db-9d49d6f80c8d","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b96e60fc-68a2-40ce-8130-4bcf279bdf62","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b96e60fc-68a2-40ce-8130-4bcf279bdf62","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b96e60fc-68a2-40ce-8130-4bcf279bdf62","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b96e60fc-68a2-40ce-8130-4bcf279bdf62","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b96e60fc-68a2-40ce-8130-4bcf279bdf62","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b96e60fc-68a2-40ce-8130-4bcf279bdf62","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b96e60fc-68a2-40ce-8130-4bcf279bdf62","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d3b3e5a6-c011-4709-a8ad-3b7a73e6fc8b","choices":[{"finish_reason":"length","index":0,"message":{"content":"one,END two three","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d2de21f3-68b0-4d65-9815-faca653f9f2b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30adc401-863d-497f-aec1-9d1a43897525","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3ff1c6f6-031a-44a6-a5de-86a7fc7b1ff3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ff1c6f6-031a-44a6-a5de-86a7fc7b1ff3","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ff1c6f6-031a-44a6-a5de-86a7fc7b1ff3","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ff1c6f6-031a-44a6-a5de-86a7fc7b1ff3","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ff1c6f6-031a-44a6-a5de-86a7fc7b1ff3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ff1c6f6-031a-44a6-a5de-86a7fc7b1ff3","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce05bddc-f34f-42bf-b049-9fdc4e54fd93","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"567a1b37-dd7b-4785-95cf-5bdd92042ef1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"567a1b37-dd7b-4785-95cf-5bdd92042ef1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"567a1b37-dd7b-4785-95cf-5bdd92042ef1","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"567a1b37-dd7b-4785-95cf-5bdd92042ef1","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"567a1b37-dd7b-4785-95cf-5bdd92042ef1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"567a1b37-dd7b-4785-95cf-5bdd92042ef1","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"35a37682-56be-490e-a746-d73a9c72efbd","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"eb595dfe-36a8-4761-8515-e979fb96df16","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e9218b60-4eb7-4cf9-83cb-1e9f72e051f8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9218b60-4eb7-4cf9-83cb-1e9f72e051f8","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9218b60-4eb7-4cf9-83cb-1e9f72e051f8","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9218b60-4eb7-4cf9-83cb-1e9f72e051f8","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d1d5031c-ccf8-47b9-976e-a76053c0c6e0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1d5031c-ccf8-47b9-976e-a76053c0c6e0","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1d5031c-ccf8-47b9-976e-a76053c0c6e0","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1d5031c-ccf8-47b9-976e-a76053c0c6e0","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f0b8a8b9-98a0-4b89-90d4-fa1e412ae437","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0b8a8b9-98a0-4b89-90d4-fa1e412ae437","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0b8a8b9-98a0-4b89-90d4-fa1e412ae437","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0b8a8b9-98a0-4b89-90d4-fa1e412ae437","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"544989ed-9459-4f61-85d4-9791273d95f2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"544989ed-9459-4f61-85d4-9791273d95f2","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"544989ed-9459-4f61-85d4-9791273d95f2","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"544989ed-9459-4f61-85d4-9791273d95f2","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4832b7eb-ba30-4f8b-aa69-3dae30d06b08","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e82d0f53-ce83-4b3e-b1ab-8249b0bd680e","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798234632,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"92fb78af-8f7e-4e7a-9e7f-c39113a2d95e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"92fb78af-8f7e-4e7a-9e7f-c39113a2d95e","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"92fb78af-8f7e-4e7a-9e7f-c39113a2d95e","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"92fb78af-8f7e-4e7a-9e7f-c39113a2d95e","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"92fb78af-8f7e-4e7a-9e7f-c39113a2d95e","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"92fb78af-8f7e-4e7a-9e7f-c39113a2d95e","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"92fb78af-8f7e-4e7a-9e7f-c39113a2d95e","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"64995772-aa93-4e00-9bbb-6e27d421fba9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64995772-aa93-4e00-9bbb-6e27d421fba9","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64995772-aa93-4e00-9bbb-6e27d421fba9","choices":[{"delta":{"content":","},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64995772-aa93-4e00-9bbb-6e27d421fba9","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64995772-aa93-4e00-9bbb-6e27d421fba9","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64995772-aa93-4e00-9bbb-6e27d421fba9","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64995772-aa93-4e00-9bbb-6e27d421fba9","choices":[],"created":1798234632,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"73dd090c-b919-4355-b3ca-0c57cee79b65","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"73dd090c-b919-4355-b3ca-0c57cee79b65","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"73dd090c-b919-4355-b3ca-0c57cee79b65","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"73dd090c-b919-4355-b3ca-0c57cee79b65","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"73dd090c-b919-4355-b3ca-0c57cee79b65","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"73dd090c-b919-4355-b3ca-0c57cee79b65","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"73dd090c-b919-4355-b3ca-0c57cee79b65","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ccdfe902-aba5-45c2-8d37-f36334e62142","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ccdfe902-aba5-45c2-8d37-f36334e62142","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ccdfe902-aba5-45c2-8d37-f36334e62142","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ccdfe902-aba5-45c2-8d37-f36334e62142","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ccdfe902-aba5-45c2-8d37-f36334e62142","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ccdfe902-aba5-45c2-8d37-f36334e62142","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ccdfe902-aba5-45c2-8d37-f36334e62142","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b6d0c617-238c-4dbd-bf2f-db755730fee7","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798234633,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"66ed5b65-ac29-4396-843f-ae0b1507b080","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798234633,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"df5b0f4f-6e76-495e-95b0-bfa45b183893","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df5b0f4f-6e76-495e-95b0-bfa45b183893","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df5b0f4f-6e76-495e-95b0-bfa45b183893","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df5b0f4f-6e76-495e-95b0-bfa45b183893","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df5b0f4f-6e76-495e-95b0-bfa45b183893","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df5b0f4f-6e76-495e-95b0-bfa45b183893","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"df5b0f4f-6e76-495e-95b0-bfa45b183893","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"42eaa991-3097-4263-8fd9-3ea8aa828a22","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42eaa991-3097-4263-8fd9-3ea8aa828a22","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42eaa991-3097-4263-8fd9-3ea8aa828a22","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42eaa991-3097-4263-8fd9-3ea8aa828a22","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42eaa991-3097-4263-8fd9-3ea8aa828a22","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42eaa991-3097-4263-8fd9-3ea8aa828a22","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42eaa991-3097-4263-8fd9-3ea8aa828a22","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3a23c0b9-cfbc-4dce-86f4-877908c6a893","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a23c0b9-cfbc-4dce-86f4-877908c6a893","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a23c0b9-cfbc-4dce-86f4-877908c6a893","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a23c0b9-cfbc-4dce-86f4-877908c6a893","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a23c0b9-cfbc-4dce-86f4-877908c6a893","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a23c0b9-cfbc-4dce-86f4-877908c6a893","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a23c0b9-cfbc-4dce-86f4-877908c6a893","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f352299f-6ac9-4e70-9efd-c25b1d10d7c0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f352299f-6ac9-4e70-9efd-c25b1d10d7c0","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f352299f-6ac9-4e70-9efd-c25b1d10d7c0","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f352299f-6ac9-4e70-9efd-c25b1d10d7c0","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f352299f-6ac9-4e70-9efd-c25b1d10d7c0","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f352299f-6ac9-4e70-9efd-c25b1d10d7c0","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f352299f-6ac9-4e70-9efd-c25b1d10d7c0","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e2367cec-c3eb-4d9f-b48c-7ef5745b220a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234633,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3860698f-84bb-41ec-969d-15ae7f53d52c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3860698f-84bb-41ec-969d-15ae7f53d52c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3860698f-84bb-41ec-969d-15ae7f53d52c","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3860698f-84bb-41ec-969d-15ae7f53d52c","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3860698f-84bb-41ec-969d-15ae7f53d52c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3860698f-84bb-41ec-969d-15ae7f53d52c","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"210783b6-64b5-415f-a978-908f8f0ef78b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210783b6-64b5-415f-a978-908f8f0ef78b","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210783b6-64b5-415f-a978-908f8f0ef78b","choices":[{"delta":{"content":","},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210783b6-64b5-415f-a978-908f8f0ef78b","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210783b6-64b5-415f-a978-908f8f0ef78b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210783b6-64b5-415f-a978-908f8f0ef78b","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

...
