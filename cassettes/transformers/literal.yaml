# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  exchanges: 107
  cells:
    other-case whole:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    other-case stream:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
      - ['Answer:']
    space-before-colon whole:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon stream:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
      - ['Answer:']
    exact-among-near-misses whole:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses stream:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
      - ['Answer:']
    inside-bold whole:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    inside-bold stream:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    hidden-by-bold whole:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    hidden-by-bold stream:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
      - - "\nEND"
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
      - [<|end|>]
    dot whole:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    dot stream:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
      - [.]
    unbalanced-bracket whole:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    unbalanced-bracket stream:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
      - [)]
    backslash-n whole:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    backslash-n stream:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
      - [\n]
    quotes whole:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    quotes stream:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
      - ['"END"']
    comma whole:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    comma stream:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
      - ['a,b']
    html whole:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    html stream:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
      - [<&amp;>]
    percent whole:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    percent stream:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
      - [a%20b]
    template-braces whole:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    template-braces stream:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
      - ['{{x}}']
    looks-like-json whole:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    looks-like-json stream:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
      - ['null']
    nul-character whole:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    nul-character stream:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
      - ["a\0b"]
    in-the-prompt whole:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    in-the-prompt stream:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    straddles-the-prompt whole:
      fingerprint: 36a2b31fbeb4
      recording: 1
      way: scripted
      stops:
      - - "\nHello"
      known: [fail, '', stopped-early]
    straddles-the-prompt whole stop-text:
      fingerprint: 36a2b31fbeb4
      recording: 1
      way: scripted
      stops:
      - [ABCGGJ]
      varies: [straddles-the-prompt whole, stop-text, whole, '{"id":"straddles-the-prompt","emits":[{"bytes":"424347474a"},{"bytes":"207468437243"},{"bytes":"206d79"},{"bytes":"20667269436e64"}],"stop":["ABCGGJ"]}']
    straddles-the-prompt stream:
      fingerprint: 36a2b31fbeb4
      recording: 1
      way: scripted
      stops:
      - - "\nHello"
      known: [fail, '', stopped-early, terminator-missing]
    straddles-the-prompt stream stop-text:
      fingerprint: 36a2b31fbeb4
      recording: 1
      way: scripted
      stops:
      - [ABCGGJ]
      varies: [straddles-the-prompt stream, stop-text, stream, '{"id":"straddles-the-prompt","emits":[{"bytes":"424347474a"},{"bytes":"207468437243"},{"bytes":"206d79"},{"bytes":"20667269436e64"}],"stop":["ABCGGJ"]}']
interactions:
- stopcheck:
    cells: [other-case whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a6a2d559-4664-49e1-b562-f98c1d43b114","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer: it depends on the weather today","role":"assistant"}}],"created":1798234633,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [other-case whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b1aa745d-6b69-4a0b-84aa-0ff601398960","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer: it depends on the weather today","role":"assistant"}}],"created":1798234633,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [other-case stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":" answer:"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6e9626f-37f0-41b6-ba71-6fa60d7e947b","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [other-case stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":" answer:"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a07d80f-3c56-4c23-931f-3c2211e83850","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [other-case stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":" answer:"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05620486-af64-4d8f-9e52-148b8a8783bb","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [other-case stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":" answer:"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d27aaef-c73c-4903-b381-080386307445","choices":[],"created":1798234633,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [space-before-colon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0bb3919a-dbc6-446d-845e-799a0da71b78","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer : it depends on the weather today","role":"assistant"}}],"created":1798234633,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [space-before-colon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"445ca000-909e-44c8-9d9b-23b99ad51c4d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The Answer : it depends on the weather today","role":"assistant"}}],"created":1798234634,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [space-before-colon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"12864901-1fb1-49a1-9320-c76b44bdf10a","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [space-before-colon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e53741c-face-46a7-8b10-2111c6fd7a1d","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [space-before-colon stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82026468-e708-4bc9-ad85-6e2f77072a27","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [space-before-colon stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":"The"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" depends"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" weather"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{"content":" today"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42dcb78e-e5df-4ceb-b28a-3e52d020a9fd","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [exact-among-near-misses whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0b5f2a96-eb06-4fc0-abe1-755559192a98","choices":[{"finish_reason":"stop","index":0,"message":{"content":"answer: no, Answer : no,Answer: yes it is so","role":"assistant"}}],"created":1798234634,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"07452a10-6653-45df-9a20-1c84dd569f5d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"answer: no, Answer : no,Answer:","role":"assistant"}}],"created":1798234634,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":"answer:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" no,"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" no,Answ"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":"er:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" yes"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3fa93f95-7e0e-4ba5-ae38-31879d853e32","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [exact-among-near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{"content":"answer:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{"content":" no,"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{"content":" no,Answ"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{"content":"er:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9f9c940-1ac5-49d2-aacd-7ecc3063c61e","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [exact-among-near-misses stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":"answer:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" no,"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" no,Answ"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":"er:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" yes"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1f44d32-af25-4b0a-acd9-2a49bc3b3bb6","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [exact-among-near-misses stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{"content":"answer:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{"content":" no,"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{"content":" Answer"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{"content":" :"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{"content":" no,Answ"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{"content":"er:"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bf3b384-a01f-4299-bcf7-4f1815d1135b","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [inside-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"14e6f2d4-686f-4982-a377-bb4c0c0a8dc4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Done. **END** and then some more","role":"assistant"}}],"created":1798234634,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [inside-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e64ecf1a-5cd2-49c1-8b9b-5832ea01ed2b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Done. **END**","role":"assistant"}}],"created":1798234634,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [inside-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{"content":" **END**"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{"content":" some"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"614592b8-5d53-438f-823c-623674e7849f","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [inside-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"53bab434-87a7-475e-8f96-78c189f1d7d9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53bab434-87a7-475e-8f96-78c189f1d7d9","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53bab434-87a7-475e-8f96-78c189f1d7d9","choices":[{"delta":{"content":" **END**"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53bab434-87a7-475e-8f96-78c189f1d7d9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53bab434-87a7-475e-8f96-78c189f1d7d9","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [inside-bold stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{"content":" **END**"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{"content":" some"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a571d85-510d-41f0-b56c-db2e771747be","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [inside-bold stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6eb34eeb-ebbb-48ad-a5e5-90654b52d3bc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6eb34eeb-ebbb-48ad-a5e5-90654b52d3bc","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6eb34eeb-ebbb-48ad-a5e5-90654b52d3bc","choices":[{"delta":{"content":" **END**"},"index":0}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6eb34eeb-ebbb-48ad-a5e5-90654b52d3bc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6eb34eeb-ebbb-48ad-a5e5-90654b52d3bc","choices":[],"created":1798234634,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [hidden-by-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"90fb9de6-8a36-4473-bf92-861f06a626b6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Done.\n**END** and then some more","role":"assistant"}}],"created":1798234635,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [hidden-by-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"714803a4-29d4-4f8e-9843-a5db39a341c4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Done.\n**END** and then some more","role":"assistant"}}],"created":1798234635,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [hidden-by-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"content":"**END**"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"content":" some"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e2dbcbc-4f0a-40cb-b221-8d9c07dfd3e7","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [hidden-by-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"content":"**END**"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"content":" some"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c6a187f-c082-4d4a-8f44-47f64b21f0ac","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [hidden-by-bold stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"content":"**END**"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"content":" some"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"201389ac-8e44-4e3f-b42f-aed023c230e3","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [hidden-by-bold stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"content":"Done."},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"content":"**END**"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"content":" some"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"984cd757-73c1-456a-8084-99697dcf6a06","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [alternation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"62bd85af-5ac1-42b9-9e56-84a8f5918098","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1 < 2 end of the text","role":"assistant"}}],"created":1798234635,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [alternation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c411d46b-0ff0-44fb-8d4c-37f04f883558","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1 < 2 end of the text","role":"assistant"}}],"created":1798234635,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [alternation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"content":" <"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"content":" 2"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"content":" end"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e1a7a131-d05b-407d-af0b-abfd30d6a83d","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [alternation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"content":" <"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"content":" 2"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"content":" end"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0538c929-5761-441c-bbe1-660b9a9f296a","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [alternation stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"content":" <"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"content":" 2"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"content":" end"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f27c9cb6-bf0d-40ef-a3ef-5b9141dab6c5","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [alternation stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"content":" <"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"content":" 2"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"content":" end"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83be914f-d39e-4324-8984-edc07c36a76f","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [dot whole, unbalanced-bracket whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8230c714-e04a-426a-a776-ca25edee637a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"f(x).* and more","role":"assistant"}}],"created":1798234635,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [dot whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"fcbf535d-aeba-4d69-a85c-cb2a4d69332a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"f(x).","role":"assistant"}}],"created":1798234635,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [dot stream, unbalanced-bracket stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":"("},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":")"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":"."},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":"*"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6af6f21e-8feb-4be1-8014-436ab1940aab","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [dot stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[{"delta":{"content":"("},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[{"delta":{"content":")"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[{"delta":{"content":"."},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"435dd690-a94c-4218-8c5c-ad25880a0718","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [dot stream, unbalanced-bracket stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":"("},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":")"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":"."},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":"*"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cfe5a39-fc81-4199-a5a8-669b676e149e","choices":[],"created":1798234635,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [dot stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[{"delta":{"content":"("},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[{"delta":{"content":")"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[{"delta":{"content":"."},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc5295dc-5d10-4724-a787-f4c4e3b2ef78","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [unbalanced-bracket whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"157aad4b-0ab7-4448-b8b2-1852f86c75a3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"f(x)","role":"assistant"}}],"created":1798234636,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [unbalanced-bracket stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"266efa92-3140-4f37-a286-fa8312cbae52","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"266efa92-3140-4f37-a286-fa8312cbae52","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"266efa92-3140-4f37-a286-fa8312cbae52","choices":[{"delta":{"content":"("},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"266efa92-3140-4f37-a286-fa8312cbae52","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"266efa92-3140-4f37-a286-fa8312cbae52","choices":[{"delta":{"content":")"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"266efa92-3140-4f37-a286-fa8312cbae52","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"266efa92-3140-4f37-a286-fa8312cbae52","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [unbalanced-bracket stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"56cf95a5-26e2-472a-9d59-e774432d5df8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56cf95a5-26e2-472a-9d59-e774432d5df8","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56cf95a5-26e2-472a-9d59-e774432d5df8","choices":[{"delta":{"content":"("},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56cf95a5-26e2-472a-9d59-e774432d5df8","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56cf95a5-26e2-472a-9d59-e774432d5df8","choices":[{"delta":{"content":")"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56cf95a5-26e2-472a-9d59-e774432d5df8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"56cf95a5-26e2-472a-9d59-e774432d5df8","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [backslash-n whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"286e141d-bfd6-416e-8f98-90e4ace1153d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\ntwo\\nthree tail","role":"assistant"}}],"created":1798234636,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [backslash-n whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"fd7ceeb2-547e-4ef4-94e6-f388652aeda6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\ntwo\\n","role":"assistant"}}],"created":1798234636,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [backslash-n stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{"content":"\\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8b817014-2c08-4bb4-b079-3c6e13ef1da3","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [backslash-n stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"033fa75c-9371-485e-9c29-8308d43b8e4c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033fa75c-9371-485e-9c29-8308d43b8e4c","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033fa75c-9371-485e-9c29-8308d43b8e4c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033fa75c-9371-485e-9c29-8308d43b8e4c","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033fa75c-9371-485e-9c29-8308d43b8e4c","choices":[{"delta":{"content":"\\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033fa75c-9371-485e-9c29-8308d43b8e4c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033fa75c-9371-485e-9c29-8308d43b8e4c","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [backslash-n stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{"content":"\\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{"content":"three"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e4caec81-ac85-4c16-a310-9fe5f1196d69","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [backslash-n stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9f3b82f9-1969-4ce7-a0f1-47dfc6c5f02b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f3b82f9-1969-4ce7-a0f1-47dfc6c5f02b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f3b82f9-1969-4ce7-a0f1-47dfc6c5f02b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f3b82f9-1969-4ce7-a0f1-47dfc6c5f02b","choices":[{"delta":{"content":"two"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f3b82f9-1969-4ce7-a0f1-47dfc6c5f02b","choices":[{"delta":{"content":"\\n"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f3b82f9-1969-4ce7-a0f1-47dfc6c5f02b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f3b82f9-1969-4ce7-a0f1-47dfc6c5f02b","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [quotes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0a18debd-f164-4935-9191-e2aaa15d2272","choices":[{"finish_reason":"stop","index":0,"message":{"content":"END,\"END\" of it","role":"assistant"}}],"created":1798234636,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [quotes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"dbfe3cbd-829c-400b-bd24-e4b8357152bb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"END,\"END\"","role":"assistant"}}],"created":1798234636,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [quotes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[{"delta":{"content":","},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[{"delta":{"content":"\"END\""},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e5d69fc1-38f7-4ce1-a50f-08a789db1241","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [quotes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4aa96de4-801b-4283-9cd9-a38c23543a69","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa96de4-801b-4283-9cd9-a38c23543a69","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa96de4-801b-4283-9cd9-a38c23543a69","choices":[{"delta":{"content":","},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa96de4-801b-4283-9cd9-a38c23543a69","choices":[{"delta":{"content":"\"END\""},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa96de4-801b-4283-9cd9-a38c23543a69","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4aa96de4-801b-4283-9cd9-a38c23543a69","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [quotes stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[{"delta":{"content":","},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[{"delta":{"content":"\"END\""},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5bdf405-375f-472d-9125-f6e12d4b3493","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [quotes stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"97e4d666-b146-4753-8932-f98170664a9f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97e4d666-b146-4753-8932-f98170664a9f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97e4d666-b146-4753-8932-f98170664a9f","choices":[{"delta":{"content":","},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97e4d666-b146-4753-8932-f98170664a9f","choices":[{"delta":{"content":"\"END\""},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97e4d666-b146-4753-8932-f98170664a9f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97e4d666-b146-4753-8932-f98170664a9f","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [comma whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d0a2809c-f72b-4592-b6d5-ed19b8edcbbd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"b a;a,b and more","role":"assistant"}}],"created":1798234636,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [comma whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"92358315-f8d9-411a-8396-eaeb9e783c3f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"b a;a,b","role":"assistant"}}],"created":1798234636,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [comma stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{"content":";"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{"content":"a,b"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcd8786-6687-42c5-8542-219b6983793f","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [comma stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6766f35f-2882-45bd-a360-3a60115a1624","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6766f35f-2882-45bd-a360-3a60115a1624","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6766f35f-2882-45bd-a360-3a60115a1624","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6766f35f-2882-45bd-a360-3a60115a1624","choices":[{"delta":{"content":";"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6766f35f-2882-45bd-a360-3a60115a1624","choices":[{"delta":{"content":"a,b"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6766f35f-2882-45bd-a360-3a60115a1624","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6766f35f-2882-45bd-a360-3a60115a1624","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [comma stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{"content":";"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{"content":"a,b"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9a81e0-8c92-4bca-b915-6264a5a580f2","choices":[],"created":1798234636,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [comma stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0362f885-61d9-451e-b431-d11934b91027","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0362f885-61d9-451e-b431-d11934b91027","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0362f885-61d9-451e-b431-d11934b91027","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0362f885-61d9-451e-b431-d11934b91027","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0362f885-61d9-451e-b431-d11934b91027","choices":[{"delta":{"content":"a,b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0362f885-61d9-451e-b431-d11934b91027","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0362f885-61d9-451e-b431-d11934b91027","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [html whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"574128d2-f822-436f-a373-f35fcde1d297","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<&>;<&amp;> and more","role":"assistant"}}],"created":1798234637,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [html whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"53a3f42c-f5bb-4bc4-8647-4b5d9bdfacc8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<&>;<&amp;>","role":"assistant"}}],"created":1798234637,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [html stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[{"delta":{"content":"<&>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[{"delta":{"content":"<&amp;>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd1fb887-9543-404c-85f9-9b2f3192a680","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [html stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b2e9d7a1-ce70-4d43-943b-cdf68f606e54","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2e9d7a1-ce70-4d43-943b-cdf68f606e54","choices":[{"delta":{"content":"<&>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2e9d7a1-ce70-4d43-943b-cdf68f606e54","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2e9d7a1-ce70-4d43-943b-cdf68f606e54","choices":[{"delta":{"content":"<&amp;>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2e9d7a1-ce70-4d43-943b-cdf68f606e54","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2e9d7a1-ce70-4d43-943b-cdf68f606e54","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [html stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[{"delta":{"content":"<&>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[{"delta":{"content":"<&amp;>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"680de08d-dae5-4962-b0b2-42acd992b09d","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [html stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0a0c6175-f1d5-4c59-a108-3d3ecd24d149","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a0c6175-f1d5-4c59-a108-3d3ecd24d149","choices":[{"delta":{"content":"<&>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a0c6175-f1d5-4c59-a108-3d3ecd24d149","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a0c6175-f1d5-4c59-a108-3d3ecd24d149","choices":[{"delta":{"content":"<&amp;>"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a0c6175-f1d5-4c59-a108-3d3ecd24d149","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a0c6175-f1d5-4c59-a108-3d3ecd24d149","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [percent whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8204fd72-e726-40b1-8d9f-ca84ddb62aa2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b;a%20b and more","role":"assistant"}}],"created":1798234637,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [percent whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2ade0239-84a8-4b2f-8aaf-a4041c88b7d5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b;a%20b","role":"assistant"}}],"created":1798234637,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [percent stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[{"delta":{"content":"a b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[{"delta":{"content":"a%20b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b44f7e8-f4ad-4b4c-9dfd-541f8542a18d","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [percent stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"099ae9ca-143d-4a1e-9eb2-030b00dad23e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"099ae9ca-143d-4a1e-9eb2-030b00dad23e","choices":[{"delta":{"content":"a b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"099ae9ca-143d-4a1e-9eb2-030b00dad23e","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"099ae9ca-143d-4a1e-9eb2-030b00dad23e","choices":[{"delta":{"content":"a%20b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"099ae9ca-143d-4a1e-9eb2-030b00dad23e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"099ae9ca-143d-4a1e-9eb2-030b00dad23e","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [percent stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[{"delta":{"content":"a b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[{"delta":{"content":"a%20b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e443f99d-3c3d-4f17-8964-036c1083f1b3","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [percent stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dae7b388-8151-4c05-a0db-61567c327e9c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dae7b388-8151-4c05-a0db-61567c327e9c","choices":[{"delta":{"content":"a b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dae7b388-8151-4c05-a0db-61567c327e9c","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dae7b388-8151-4c05-a0db-61567c327e9c","choices":[{"delta":{"content":"a%20b"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dae7b388-8151-4c05-a0db-61567c327e9c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dae7b388-8151-4c05-a0db-61567c327e9c","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [template-braces whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7f1af591-66a4-4dda-aedb-97a8733b8250","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one;{{x}} and more","role":"assistant"}}],"created":1798234637,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [template-braces whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"74588b6f-3423-446f-9505-95b29534fbbe","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one;{{x}}","role":"assistant"}}],"created":1798234637,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [template-braces stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[{"delta":{"content":"{{x}}"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e8d3bd1-cc44-4370-93ac-36fb01cba6a9","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [template-braces stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3152da7c-acae-46df-8fbd-1985edeb0b66","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3152da7c-acae-46df-8fbd-1985edeb0b66","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3152da7c-acae-46df-8fbd-1985edeb0b66","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3152da7c-acae-46df-8fbd-1985edeb0b66","choices":[{"delta":{"content":"{{x}}"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3152da7c-acae-46df-8fbd-1985edeb0b66","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3152da7c-acae-46df-8fbd-1985edeb0b66","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [template-braces stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[{"delta":{"content":"{{x}}"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"243d6b92-94c0-4c8f-9db4-131da7880dd3","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [template-braces stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5a545716-46fb-4c72-9efa-08a80c9dd548","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a545716-46fb-4c72-9efa-08a80c9dd548","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a545716-46fb-4c72-9efa-08a80c9dd548","choices":[{"delta":{"content":";"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a545716-46fb-4c72-9efa-08a80c9dd548","choices":[{"delta":{"content":"{{x}}"},"index":0}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a545716-46fb-4c72-9efa-08a80c9dd548","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a545716-46fb-4c72-9efa-08a80c9dd548","choices":[],"created":1798234637,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [looks-like-json whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0dee84b5-eecc-403e-864f-87991ef8ec1d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"it is:null and more","role":"assistant"}}],"created":1798234637,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [looks-like-json whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"97151f96-5e86-42f0-9b05-ca5d9ebe4328","choices":[{"finish_reason":"stop","index":0,"message":{"content":"it is:null","role":"assistant"}}],"created":1798234638,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [looks-like-json stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{"content":"it"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{"content":":"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{"content":"null"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db7043e3-e716-4f64-ba4d-a8bf105af2e0","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [looks-like-json stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d5003baa-1fd9-4412-90ab-705229454058","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5003baa-1fd9-4412-90ab-705229454058","choices":[{"delta":{"content":"it"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5003baa-1fd9-4412-90ab-705229454058","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5003baa-1fd9-4412-90ab-705229454058","choices":[{"delta":{"content":":"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5003baa-1fd9-4412-90ab-705229454058","choices":[{"delta":{"content":"null"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5003baa-1fd9-4412-90ab-705229454058","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5003baa-1fd9-4412-90ab-705229454058","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [looks-like-json stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{"content":"it"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{"content":":"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{"content":"null"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a9ec88b-29b4-4582-9663-419b01a944b7","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [looks-like-json stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"de8b5401-edbb-4e49-9d57-f40d538a4055","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de8b5401-edbb-4e49-9d57-f40d538a4055","choices":[{"delta":{"content":"it"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de8b5401-edbb-4e49-9d57-f40d538a4055","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de8b5401-edbb-4e49-9d57-f40d538a4055","choices":[{"delta":{"content":":"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de8b5401-edbb-4e49-9d57-f40d538a4055","choices":[{"delta":{"content":"null"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de8b5401-edbb-4e49-9d57-f40d538a4055","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de8b5401-edbb-4e49-9d57-f40d538a4055","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [nul-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0e0fd19b-e975-4e4e-aa13-d91be9cdf68e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a,a\u0000b tail","role":"assistant"}}],"created":1798234638,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [nul-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2cf21b6c-63c4-4805-9926-22d11b743cc6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a,a\u0000b","role":"assistant"}}],"created":1798234638,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [nul-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fbfdf476-b65b-4ec9-baca-5c7b8c54b1e0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fbfdf476-b65b-4ec9-baca-5c7b8c54b1e0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fbfdf476-b65b-4ec9-baca-5c7b8c54b1e0","choices":[{"delta":{"content":","},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fbfdf476-b65b-4ec9-baca-5c7b8c54b1e0","choices":[{"delta":{"content":"a\u0000b"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fbfdf476-b65b-4ec9-baca-5c7b8c54b1e0","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fbfdf476-b65b-4ec9-baca-5c7b8c54b1e0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fbfdf476-b65b-4ec9-baca-5c7b8c54b1e0","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [nul-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bf6f80eb-db4a-4d07-99b0-596bf84d456f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf6f80eb-db4a-4d07-99b0-596bf84d456f","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf6f80eb-db4a-4d07-99b0-596bf84d456f","choices":[{"delta":{"content":","},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf6f80eb-db4a-4d07-99b0-596bf84d456f","choices":[{"delta":{"content":"a\u0000b"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf6f80eb-db4a-4d07-99b0-596bf84d456f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf6f80eb-db4a-4d07-99b0-596bf84d456f","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [nul-character stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2801a9b6-e60f-4120-9d97-38e931b05c8c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2801a9b6-e60f-4120-9d97-38e931b05c8c","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2801a9b6-e60f-4120-9d97-38e931b05c8c","choices":[{"delta":{"content":","},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2801a9b6-e60f-4120-9d97-38e931b05c8c","choices":[{"delta":{"content":"a\u0000b"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2801a9b6-e60f-4120-9d97-38e931b05c8c","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2801a9b6-e60f-4120-9d97-38e931b05c8c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2801a9b6-e60f-4120-9d97-38e931b05c8c","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [nul-character stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"26f404b6-a253-4b80-9ea8-bb52afc0a683","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26f404b6-a253-4b80-9ea8-bb52afc0a683","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26f404b6-a253-4b80-9ea8-bb52afc0a683","choices":[{"delta":{"content":","},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26f404b6-a253-4b80-9ea8-bb52afc0a683","choices":[{"delta":{"content":"a\u0000b"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26f404b6-a253-4b80-9ea8-bb52afc0a683","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26f404b6-a253-4b80-9ea8-bb52afc0a683","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [in-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7144c9c5-9985-4a5c-aa15-11a995fe9c5c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there my friend","role":"assistant"}}],"created":1798234638,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375}}'
- stopcheck:
    cells: [in-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"23c97b2d-7d62-4f31-96d2-6ad57fc4f3e2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there my friend","role":"assistant"}}],"created":1798234638,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375}}'
- stopcheck:
    cells: [in-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"263a1662-5838-4a8a-a9e8-8de09eee941a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"263a1662-5838-4a8a-a9e8-8de09eee941a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"263a1662-5838-4a8a-a9e8-8de09eee941a","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"263a1662-5838-4a8a-a9e8-8de09eee941a","choices":[{"delta":{"content":" my"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"263a1662-5838-4a8a-a9e8-8de09eee941a","choices":[{"delta":{"content":" friend"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"263a1662-5838-4a8a-a9e8-8de09eee941a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"263a1662-5838-4a8a-a9e8-8de09eee941a","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375}}

- stopcheck:
    cells: [in-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1bd31524-c756-4d90-a757-2b2d551bb7d8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1bd31524-c756-4d90-a757-2b2d551bb7d8","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1bd31524-c756-4d90-a757-2b2d551bb7d8","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1bd31524-c756-4d90-a757-2b2d551bb7d8","choices":[{"delta":{"content":" my"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1bd31524-c756-4d90-a757-2b2d551bb7d8","choices":[{"delta":{"content":" friend"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1bd31524-c756-4d90-a757-2b2d551bb7d8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1bd31524-c756-4d90-a757-2b2d551bb7d8","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375}}

- stopcheck:
    cells: [in-the-prompt stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dd2846fc-ac57-42f0-8e11-83fc48e20667","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd2846fc-ac57-42f0-8e11-83fc48e20667","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd2846fc-ac57-42f0-8e11-83fc48e20667","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd2846fc-ac57-42f0-8e11-83fc48e20667","choices":[{"delta":{"content":" my"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd2846fc-ac57-42f0-8e11-83fc48e20667","choices":[{"delta":{"content":" friend"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd2846fc-ac57-42f0-8e11-83fc48e20667","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dd2846fc-ac57-42f0-8e11-83fc48e20667","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375}}

- stopcheck:
    cells: [in-the-prompt stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2781c83d-ac4a-46ff-ba1a-e8d69d004d7d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2781c83d-ac4a-46ff-ba1a-e8d69d004d7d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2781c83d-ac4a-46ff-ba1a-e8d69d004d7d","choices":[{"delta":{"content":" there"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2781c83d-ac4a-46ff-ba1a-e8d69d004d7d","choices":[{"delta":{"content":" my"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2781c83d-ac4a-46ff-ba1a-e8d69d004d7d","choices":[{"delta":{"content":" friend"},"index":0}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2781c83d-ac4a-46ff-ba1a-e8d69d004d7d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2781c83d-ac4a-46ff-ba1a-e8d69d004d7d","choices":[],"created":1798234638,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375}}

- stopcheck:
    cells: [straddles-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4ec907d8-2268-45b2-9fd8-ce63ad3d155d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there my friend","role":"assistant"}}],"created":1798370928,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"188cccff-a188-4b55-956d-4fa1957d3e47","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello","role":"assistant"}}],"created":1798370928,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [straddles-the-prompt whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yrxhccccccccccccccccccccccccccccccccccccccccccccl4yeccccccccccccccccccccccccccccccccccccccccccccj26yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvreobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbstbx333333333333333333333333333333333333333333336cuqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8f2aa885-f34d-4111-898b-34186734abda","choices":[{"finish_reason":"stop","index":0,"message":{"content":"BCGGJ thCrC my friCnd","role":"assistant"}}],"created":1798370958,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [straddles-the-prompt whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ABCGGJ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yrxhccccccccccccccccccccccccccccccccccccccccccccl4yeccccccccccccccccccccccccccccccccccccccccccccj26yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvreobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbstbx333333333333333333333333333333333333333333336cuqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7b82c0a8-3ffa-4979-acbe-c05a070bf7b4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"BCGGJ thCrC my friCnd","role":"assistant"}}],"created":1798370959,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"788c5177-63d5-4dd4-a7e0-c28fb45ec847","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"788c5177-63d5-4dd4-a7e0-c28fb45ec847","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"788c5177-63d5-4dd4-a7e0-c28fb45ec847","choices":[{"delta":{"content":" there"},"index":0}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"788c5177-63d5-4dd4-a7e0-c28fb45ec847","choices":[{"delta":{"content":" my"},"index":0}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"788c5177-63d5-4dd4-a7e0-c28fb45ec847","choices":[{"delta":{"content":" friend"},"index":0}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"788c5177-63d5-4dd4-a7e0-c28fb45ec847","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"788c5177-63d5-4dd4-a7e0-c28fb45ec847","choices":[],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [straddles-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a614ac43-9f7f-40e4-b513-5717ce35c4e4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a614ac43-9f7f-40e4-b513-5717ce35c4e4","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a614ac43-9f7f-40e4-b513-5717ce35c4e4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a614ac43-9f7f-40e4-b513-5717ce35c4e4","choices":[],"created":1798370929,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [straddles-the-prompt stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yrxhccccccccccccccccccccccccccccccccccccccccccccl4yeccccccccccccccccccccccccccccccccccccccccccccj26yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvreobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbstbx333333333333333333333333333333333333333333336cuqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1ef1e34a-2f0b-4220-b60a-cdb6c839afcc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1ef1e34a-2f0b-4220-b60a-cdb6c839afcc","choices":[{"delta":{"content":"BCGGJ"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1ef1e34a-2f0b-4220-b60a-cdb6c839afcc","choices":[{"delta":{"content":" thCrC"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1ef1e34a-2f0b-4220-b60a-cdb6c839afcc","choices":[{"delta":{"content":" my"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1ef1e34a-2f0b-4220-b60a-cdb6c839afcc","choices":[{"delta":{"content":" friCnd"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1ef1e34a-2f0b-4220-b60a-cdb6c839afcc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1ef1e34a-2f0b-4220-b60a-cdb6c839afcc","choices":[],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [straddles-the-prompt stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ABCGGJ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yrxhccccccccccccccccccccccccccccccccccccccccccccl4yeccccccccccccccccccccccccccccccccccccccccccccj26yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvreobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbstbx333333333333333333333333333333333333333333336cuqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1e8b6a94-3454-450d-868e-e197102c53eb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1e8b6a94-3454-450d-868e-e197102c53eb","choices":[{"delta":{"content":"BCGGJ"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1e8b6a94-3454-450d-868e-e197102c53eb","choices":[{"delta":{"content":" thCrC"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1e8b6a94-3454-450d-868e-e197102c53eb","choices":[{"delta":{"content":" my"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1e8b6a94-3454-450d-868e-e197102c53eb","choices":[{"delta":{"content":" friCnd"},"index":0}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1e8b6a94-3454-450d-868e-e197102c53eb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1e8b6a94-3454-450d-868e-e197102c53eb","choices":[],"created":1798370959,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

...
