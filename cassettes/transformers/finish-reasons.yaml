# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  exchanges: 74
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
      known: [fail, '', terminator-missing]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      known: [fail, 'no', match-returned]
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      known: [fail, 'no', match-returned, terminator-missing]
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 1
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 1
      way: scripted
      stops:
      - []
      - []
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 1
      way: scripted
      stops:
      - [' seven']
      - [' seven']
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 1
      way: scripted
      stops:
      - []
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
      follow_up: true
      known: [fail, '', terminator-missing]
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 1
      way: scripted
      stops:
      - [END]
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 1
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
      known: [fail, '', match-returned, wrong-finish]
    match-on-last-token whole at-limit:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [match-on-last-token whole, at-limit, whole, '{"id":"match-on-last-token","emits":["Hello"," ","END"," tail"],"stop":["END"],"source":"https://github.com/sgl-project/sglang/issues/31599"}']
    match-on-last-token whole other-tokens:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [match-on-last-token whole, other-tokens, whole, '{"id":"match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"max_tokens":5,"source":"https://github.com/sgl-project/sglang/issues/31599"}']
    match-on-last-token whole stop-text:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [match-on-last-token whole, stop-text, whole, '{"id":"match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"434642"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"source":"https://github.com/sgl-project/sglang/issues/31599"}']
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', match-returned, terminator-missing, wrong-finish]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', match-returned, wrong-finish]
    split-match-on-last-token whole at-limit:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [split-match-on-last-token whole, at-limit, whole, '{"id":"split-match-on-last-token","emits":["Hello",",","EN","D"," tail"],"stop":["END"]}']
    split-match-on-last-token whole split-match:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [split-match-on-last-token whole, split-match, whole, '{"id":"split-match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"max_tokens":3}']
    split-match-on-last-token whole other-tokens:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [split-match-on-last-token whole, other-tokens, whole, '{"id":"split-match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"max_tokens":5}']
    split-match-on-last-token whole stop-text:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [split-match-on-last-token whole, stop-text, whole, '{"id":"split-match-on-last-token","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":4}']
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', match-returned, terminator-missing, wrong-finish]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 1
      way: scripted
      stops:
      - [END]
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 1
      way: scripted
      stops:
      - [END]
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 1
      way: scripted
      stops:
      - [zebra]
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 1
      way: scripted
      stops:
      - [zebra]
      - [zebra]
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 1
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 1
      way: scripted
      stops:
      - [zebra]
      - [zebra]
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 1
      way: scripted
      stops:
      - [zebra, END]
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 1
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
      string: '{"id":"75d500c2-7cf2-4992-84ed-1b851099e653","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798370913,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
      string: '{"id":"9e076736-c38d-493e-8c94-3c11a7b090ee","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798370915,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream]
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
        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" "},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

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
        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":" "},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a00a19a9-c7d0-4820-9dd6-ea83e19c84b1","choices":[],"created":1798370915,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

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
      string: '{"id":"9e28bcf0-5817-4cf1-a7fa-95783bb699e6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-","role":"assistant"}}],"created":1798370916,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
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
        data: {"id":"9d5a9ca5-608e-4f04-b41a-4074f7734a3b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370916,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9d5a9ca5-608e-4f04-b41a-4074f7734a3b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370916,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9d5a9ca5-608e-4f04-b41a-4074f7734a3b","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370916,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9d5a9ca5-608e-4f04-b41a-4074f7734a3b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370916,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9d5a9ca5-608e-4f04-b41a-4074f7734a3b","choices":[],"created":1798370916,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
    cells: [limit-without-stop stream]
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
        data: {"id":"42d45bff-aff2-41c6-a9bf-2c51b71dd339","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42d45bff-aff2-41c6-a9bf-2c51b71dd339","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42d45bff-aff2-41c6-a9bf-2c51b71dd339","choices":[{"delta":{"content":","},"index":0}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42d45bff-aff2-41c6-a9bf-2c51b71dd339","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42d45bff-aff2-41c6-a9bf-2c51b71dd339","choices":[],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
        data: {"id":"48cb2acb-2783-49c5-92d7-be39b8589c07","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"48cb2acb-2783-49c5-92d7-be39b8589c07","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"48cb2acb-2783-49c5-92d7-be39b8589c07","choices":[{"delta":{"content":","},"index":0}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"48cb2acb-2783-49c5-92d7-be39b8589c07","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"48cb2acb-2783-49c5-92d7-be39b8589c07","choices":[],"created":1798370956,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
      string: '{"id":"e44a8c3e-8501-49eb-a9c6-0809378be9c1","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798370924,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
      string: '{"id":"ff73cb87-2561-4922-81b3-76d73e126ce9","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798370925,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-on-last-token whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7871fccf-7758-4889-9856-c5b64e2049a2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END tail","role":"assistant"}}],"created":1798370963,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-on-last-token whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"88a0277a-d17c-49f2-8b20-62cb37296a40","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798370963,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-on-last-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkdqccccccccccccccccccccccccccccccccccccccccccn7lto5ccccccccccccccccccccccccccccccccccccccccccdzf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7otd333333333333333333333333333333333333333333m3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ff6d99c7-6664-4fdd-aec4-6a44d4363db2","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798370964,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-on-last-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkdqccccccccccccccccccccccccccccccccccccccccccn7lto5ccccccccccccccccccccccccccccccccccccccccccdzf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7otd333333333333333333333333333333333333333333m3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"081c6770-5ab5-448a-99ef-56d921d087c6","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798370964,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-on-last-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trnqccccccccccccccccccccccccccccccccccccccccccccn7r5ccccccccccccccccccccccccccccccccccccccccccccdzoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk5d33333333333333333333333333333333333333333333m32frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d8a20d7e-c30e-4a22-b0c5-40eacde49d49","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello CFB","role":"assistant"}}],"created":1798370965,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-on-last-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trnqccccccccccccccccccccccccccccccccccccccccccccn7r5ccccccccccccccccccccccccccccccccccccccccccccdzoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk5d33333333333333333333333333333333333333333333m32frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f2186964-02ff-4d5e-a612-73c8b70e5141","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello CFB","role":"assistant"}}],"created":1798370965,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
        data: {"id":"36844292-1f48-4e3f-8aca-a2c43d5461d6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"36844292-1f48-4e3f-8aca-a2c43d5461d6","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"36844292-1f48-4e3f-8aca-a2c43d5461d6","choices":[{"delta":{"content":" "},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"36844292-1f48-4e3f-8aca-a2c43d5461d6","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"36844292-1f48-4e3f-8aca-a2c43d5461d6","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"36844292-1f48-4e3f-8aca-a2c43d5461d6","choices":[],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
        data: {"id":"28e7b1cf-6ba7-4a3b-ba3b-ba837430c9e6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"28e7b1cf-6ba7-4a3b-ba3b-ba837430c9e6","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"28e7b1cf-6ba7-4a3b-ba3b-ba837430c9e6","choices":[{"delta":{"content":" "},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"28e7b1cf-6ba7-4a3b-ba3b-ba837430c9e6","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"28e7b1cf-6ba7-4a3b-ba3b-ba837430c9e6","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"28e7b1cf-6ba7-4a3b-ba3b-ba837430c9e6","choices":[],"created":1798370925,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
      string: '{"id":"6a3f5456-8ea7-4819-9813-09dbf8ac1bed","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798370926,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
      string: '{"id":"c7b79eb1-5422-41d4-a01f-7e5e8432bdba","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798370927,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [split-match-on-last-token whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6b3d939a-e8d2-49bb-8f7a-2b575da702c7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798370966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [split-match-on-last-token whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"da790bf1-3882-4862-a04c-b94a8058920f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798370966,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [split-match-on-last-token whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"978ade87-beac-43c8-aafe-128f58798f34","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798370967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [split-match-on-last-token whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"222a2524-80a6-4ef5-81ea-501dc23e0504","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798370967,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [split-match-on-last-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f2f804d1-bbac-466a-8735-4944e3e42adc","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798370968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [split-match-on-last-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tegkdqccccccccccccccccccccccccccccccccccccccccccnwlto5ccccccccccccccccccccccccccccccccccccccccccdaf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otd333333333333333333333333333333333333333333miug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7b4cff13-3dc4-44c6-b0bc-82f98bfc35a4","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798370968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [split-match-on-last-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f8779d98-2752-4ea8-aa64-a52348f97f42","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,CFB","role":"assistant"}}],"created":1798370968,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [split-match-on-last-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["CFB"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "teufqcccccccccccccccccccccccccccccccccccccccccccnwfh5cccccccccccccccccccccccccccccccccccccccccccday4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdgxd3333333333333333333333333333333333333333333miopfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"63a1f56a-7520-4fd7-a644-b3834efcba4e","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,CFB","role":"assistant"}}],"created":1798370969,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
        data: {"id":"0da5b0e8-f40a-4de6-8456-955018afb3cf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0da5b0e8-f40a-4de6-8456-955018afb3cf","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0da5b0e8-f40a-4de6-8456-955018afb3cf","choices":[{"delta":{"content":","},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0da5b0e8-f40a-4de6-8456-955018afb3cf","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0da5b0e8-f40a-4de6-8456-955018afb3cf","choices":[{"delta":{"content":"D"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0da5b0e8-f40a-4de6-8456-955018afb3cf","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0da5b0e8-f40a-4de6-8456-955018afb3cf","choices":[],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
        data: {"id":"1620ce63-8535-42ee-803c-2f163633658d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1620ce63-8535-42ee-803c-2f163633658d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1620ce63-8535-42ee-803c-2f163633658d","choices":[{"delta":{"content":","},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1620ce63-8535-42ee-803c-2f163633658d","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1620ce63-8535-42ee-803c-2f163633658d","choices":[{"delta":{"content":"D"},"index":0}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1620ce63-8535-42ee-803c-2f163633658d","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1620ce63-8535-42ee-803c-2f163633658d","choices":[],"created":1798370927,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
