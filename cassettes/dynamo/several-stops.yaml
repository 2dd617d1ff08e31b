# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 59
  cells:
    earliest-in-text whole:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    earliest-in-text stream:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    one-token-listed-last whole:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      backing: {list-order-wins: 2}
    one-token-listed-last whole list-order:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
      varies: [one-token-listed-last whole, list-order, whole, '{"id":"one-token-listed-last","emits":["Hello"," ","END STOP!"," tail"],"stop":["END","STOP"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole several-stops:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [one-token-listed-last whole, several-stops, whole, '{"id":"one-token-listed-last","emits":["Hello"," ","END STOP!"," tail"],"stop":["END"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole inside-token:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      varies: [one-token-listed-last whole, inside-token, whole, '{"id":"one-token-listed-last","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2053544f5021"},{"bytes":"207461696c"}],"stop":["STOP","END"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole other-tokens:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      varies: [one-token-listed-last whole, other-tokens, whole, '{"id":"one-token-listed-last","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2053544f5021"},{"bytes":"207461696c"}],"stop":["STOP","END"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole stop-text:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [KMGJ, CFB]
      varies: [one-token-listed-last whole, stop-text, whole, '{"id":"one-token-listed-last","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"434642204b4d474a21"},{"bytes":"207461696c"}],"stop":["KMGJ","CFB"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last stream:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      backing: {list-order-wins: 3}
    one-token-listed-first whole:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
    one-token-listed-first stream:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
    nested-in-one-token whole:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-in-one-token stream:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-across-tokens whole:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-across-tokens stream:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    held-for-one-ended-by-other whole:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
    held-for-one-ended-by-other stream:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
    one-is-prefix-of-other whole:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
    one-is-prefix-of-other stream:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
    shared-prefix whole:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
    shared-prefix stream:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
    second-starts-inside-first whole:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
    second-starts-inside-first stream:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
    longest-prefix-is-held whole:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
    longest-prefix-is-held stream:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
    not-joined whole:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
    not-joined stream:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
    concurrent-requests whole:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
    concurrent-requests stream:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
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
interactions:
- stopcheck:
    cells: [earliest-in-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-be74af36-899d-44b6-852d-77475eec91fb","choices":[{"index":0,"message":{"content":"one,END two,STOP three","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e03d47b5-a527-41f2-afb5-b717715e4b90","choices":[{"index":0,"message":{"content":"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd2f6146-c328-4653-831e-39a4a70054a5","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-79364519-e451-4b15-a9e1-15e0da1b3e77","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79364519-e451-4b15-a9e1-15e0da1b3e77","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79364519-e451-4b15-a9e1-15e0da1b3e77","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79364519-e451-4b15-a9e1-15e0da1b3e77","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-last whole list-order, one-token-listed-last whole several-stops, one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bb6d353a-ee8d-4614-aa12-8d42eeb03f96","choices":[{"index":0,"message":{"content":"Hello END STOP! tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-57d606bf-e3f9-4037-a2a6-86ac00733472","choices":[{"index":0,"message":{"content":"Hello END ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-740f1b00-27ad-42ad-b5fa-d848d55323a3","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-962b2078-a0a4-4f5a-9909-4732bec58945","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-99a5d5b2-668d-486f-b43e-a89693985742","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trc4qcccccccccccccccccccccccccccccccccccccccccccn7p55cccccccccccccccccccccccccccccccccccccccccccdz6sorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7td3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkj4d3333333333333333333333333333333333333333333m34wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2407a8ae-fd22-4279-ae47-c4c19b08942b","choices":[{"index":0,"message":{"content":"Hello END STOP! tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trc4qcccccccccccccccccccccccccccccccccccccccccccn7p55cccccccccccccccccccccccccccccccccccccccccccdz6sorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7td3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkj4d3333333333333333333333333333333333333333333m34wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b56a7b14-7daf-4a00-88d5-3565e263132a","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkd4qcccccccccccccccccccccccccccccccccccccccccn7lto55cccccccccccccccccccccccccccccccccccccccccdzf2vsorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqt3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7ot4d33333333333333333333333333333333333333333m3ug7wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-443beec0-bf20-4463-85de-b91c6f12f167","choices":[{"index":0,"message":{"content":"Hello END STOP! tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkd4qcccccccccccccccccccccccccccccccccccccccccn7lto55cccccccccccccccccccccccccccccccccccccccccdzf2vsorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqt3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7ot4d33333333333333333333333333333333333333333m3ug7wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4af025dd-3094-4bcf-9627-fddeb14ed073","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d772a783-160a-48b8-9778-cb3e19fab807","choices":[{"index":0,"message":{"content":"Hello CFB KMGJ! tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["KMGJ", "CFB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f78481da-f710-463b-9d73-a4568833fba1","choices":[{"index":0,"message":{"content":"Hello CFB ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB", "KMGJ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b18f67ce-93bd-4e6f-9b86-41eafded15c5","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372364,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-last stream, one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-94e92084-7ccd-4605-a483-bc996b7ed377","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-94e92084-7ccd-4605-a483-bc996b7ed377","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-94e92084-7ccd-4605-a483-bc996b7ed377","choices":[{"index":0,"delta":{"content":"END STOP!"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-94e92084-7ccd-4605-a483-bc996b7ed377","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-94e92084-7ccd-4605-a483-bc996b7ed377","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-94e92084-7ccd-4605-a483-bc996b7ed377","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c811d571-1dce-4dcc-abe3-fe9e96deacd2","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c811d571-1dce-4dcc-abe3-fe9e96deacd2","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c811d571-1dce-4dcc-abe3-fe9e96deacd2","choices":[{"index":0,"delta":{"content":"END "},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c811d571-1dce-4dcc-abe3-fe9e96deacd2","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eecd910b-13ee-4276-8184-03db468b273a","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eecd910b-13ee-4276-8184-03db468b273a","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eecd910b-13ee-4276-8184-03db468b273a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eecd910b-13ee-4276-8184-03db468b273a","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e1edbd35-8ff3-4b68-9623-784fb774368b","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c3b1c871-98e5-4ec8-aae9-98b234e62b4c","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c3b1c871-98e5-4ec8-aae9-98b234e62b4c","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c3b1c871-98e5-4ec8-aae9-98b234e62b4c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c3b1c871-98e5-4ec8-aae9-98b234e62b4c","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb5a752b-a75c-4713-b5cf-42d8d6c4e1d9","choices":[{"index":0,"message":{"content":"xabc tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-578781ff-3362-4c6a-a505-733014f0660c","choices":[{"index":0,"message":{"content":"x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-887df5ea-baa7-4edf-8659-35d3cb74f0a1","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-887df5ea-baa7-4edf-8659-35d3cb74f0a1","choices":[{"index":0,"delta":{"content":"abc"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-887df5ea-baa7-4edf-8659-35d3cb74f0a1","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-887df5ea-baa7-4edf-8659-35d3cb74f0a1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-887df5ea-baa7-4edf-8659-35d3cb74f0a1","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c5c0ad8b-38ff-4e0f-b39e-b58f3e3ef3db","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c5c0ad8b-38ff-4e0f-b39e-b58f3e3ef3db","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c5c0ad8b-38ff-4e0f-b39e-b58f3e3ef3db","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens whole, held-for-one-ended-by-other whole, one-is-prefix-of-other whole, shared-prefix whole, second-starts-inside-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e2abb255-8b26-4cec-a036-f8d0ce30f21f","choices":[{"index":0,"message":{"content":"xabcd tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f5264928-d1e1-4ff9-8a7e-3828caf3b386","choices":[{"index":0,"message":{"content":"xa","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30faacb6-3cdf-4acf-84ce-383a14783076","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-245e3202-90b2-405d-ac80-7af3c648bf2d","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-245e3202-90b2-405d-ac80-7af3c648bf2d","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-245e3202-90b2-405d-ac80-7af3c648bf2d","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-39ca84ef-9dc7-434a-b14e-21f798f9eff2","choices":[{"index":0,"message":{"content":"xa","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4b4fac9b-9c15-4631-992a-c2fb6b9a3444","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b4fac9b-9c15-4631-992a-c2fb6b9a3444","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b4fac9b-9c15-4631-992a-c2fb6b9a3444","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-45dadb11-1754-4f25-9943-1fb6df091d54","choices":[{"index":0,"message":{"content":"x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d56726f9-fec7-4e2e-9bc2-d25dfaecff8b","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d56726f9-fec7-4e2e-9bc2-d25dfaecff8b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d56726f9-fec7-4e2e-9bc2-d25dfaecff8b","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-af07af4d-2f53-4a30-a50b-c42868944ce8","choices":[{"index":0,"message":{"content":"x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cd3842dc-5da0-463e-8399-488c401287c7","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd3842dc-5da0-463e-8399-488c401287c7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd3842dc-5da0-463e-8399-488c401287c7","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-06dedcb1-ed11-440b-951c-9b7c55e7db52","choices":[{"index":0,"message":{"content":"xa","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1cc17f8b-6692-4fc6-ab26-e3bf6199230f","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1cc17f8b-6692-4fc6-ab26-e3bf6199230f","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1cc17f8b-6692-4fc6-ab26-e3bf6199230f","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-55d83e70-960e-40ff-bca7-0a2fde7a0e1d","choices":[{"index":0,"message":{"content":"xabc tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0f120a0f-163d-4874-90a2-24ddc7419678","choices":[{"index":0,"message":{"content":"x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2639c429-17da-4a7e-befa-d7a237317bcc","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2639c429-17da-4a7e-befa-d7a237317bcc","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2639c429-17da-4a7e-befa-d7a237317bcc","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2639c429-17da-4a7e-befa-d7a237317bcc","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2639c429-17da-4a7e-befa-d7a237317bcc","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2639c429-17da-4a7e-befa-d7a237317bcc","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9be07ed4-0389-4df5-8a7a-d458a289c4fe","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9be07ed4-0389-4df5-8a7a-d458a289c4fe","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9be07ed4-0389-4df5-8a7a-d458a289c4fe","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-949ed02c-7119-424d-ba9f-f9f750cfab75","choices":[{"index":0,"message":{"content":"xbc and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c4eacadb-6bc7-4cc6-a7f7-3509d6d0c983","choices":[{"index":0,"message":{"content":"xbc and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-52e52243-f0b5-49d0-b65f-bf339172c37b","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-52e52243-f0b5-49d0-b65f-bf339172c37b","choices":[{"index":0,"delta":{"content":"bc"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-52e52243-f0b5-49d0-b65f-bf339172c37b","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-52e52243-f0b5-49d0-b65f-bf339172c37b","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-52e52243-f0b5-49d0-b65f-bf339172c37b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-52e52243-f0b5-49d0-b65f-bf339172c37b","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cd6ece9a-d7b0-480c-880c-5a88de2f5a96","choices":[{"index":0,"delta":{"content":"x","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd6ece9a-d7b0-480c-880c-5a88de2f5a96","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd6ece9a-d7b0-480c-880c-5a88de2f5a96","choices":[{"index":0,"delta":{"content":"c and"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd6ece9a-d7b0-480c-880c-5a88de2f5a96","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd6ece9a-d7b0-480c-880c-5a88de2f5a96","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd6ece9a-d7b0-480c-880c-5a88de2f5a96","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bca9c994-ae4b-4443-9328-c1e5948e04d9","choices":[{"index":0,"message":{"content":"1,2,3,4,5,6,7,8,9","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9616f296-0881-4cfb-aa3d-19c84626e320","choices":[{"index":0,"message":{"content":"1,2,3,4,5,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-daaa03e0-64c8-4bd7-8c84-56c95f093926","choices":[{"index":0,"message":{"content":"1,2,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-84a1e615-005a-4578-b47b-0a0e70f3de3c","choices":[{"index":0,"message":{"content":"1,2,3,4,5,6,7,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"1","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"3"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"6"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"7"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"8"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{"content":"9"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01e81f8a-139f-44e3-9084-8363dbb1e3df","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":"1","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":"3"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aa72fe7-5a87-430e-81a6-7094682226ab","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-31721ec4-0b38-4853-b942-abc0b73507f1","choices":[{"index":0,"delta":{"content":"1","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-31721ec4-0b38-4853-b942-abc0b73507f1","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-31721ec4-0b38-4853-b942-abc0b73507f1","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-31721ec4-0b38-4853-b942-abc0b73507f1","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-31721ec4-0b38-4853-b942-abc0b73507f1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-31721ec4-0b38-4853-b942-abc0b73507f1","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":"1","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":"3"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":"6"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":"7"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a7607080-cfe4-4917-ab42-9fcb6652ac0c","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-choices whole, two-choices-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-301a38bd-73e0-4cd2-9160-fdd9961b4fbc","choices":[{"index":0,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null},{"index":1,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-461f685e-cd60-4ff4-8a14-4c6006743bcd","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null},{"index":1,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices stream, two-choices-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":1,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":1,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":1,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[{"index":1,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4d79b563-402a-42b1-a495-ddf4d86a24d1","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-68e6043d-dfe1-4aee-b550-e5757ab9b144","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68e6043d-dfe1-4aee-b550-e5757ab9b144","choices":[{"index":1,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68e6043d-dfe1-4aee-b550-e5757ab9b144","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68e6043d-dfe1-4aee-b550-e5757ab9b144","choices":[{"index":1,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68e6043d-dfe1-4aee-b550-e5757ab9b144","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68e6043d-dfe1-4aee-b550-e5757ab9b144","choices":[{"index":1,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68e6043d-dfe1-4aee-b550-e5757ab9b144","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-768818ef-dabd-4aba-b18c-17eb3395a1e3","choices":[{"index":0,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null},{"index":1,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-choices-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":1,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":1,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":0,"delta":{"content":"tail"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[{"index":1,"delta":{"content":"tail"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2bd17dd0-9163-4f59-ab42-8f55e53cf296","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
