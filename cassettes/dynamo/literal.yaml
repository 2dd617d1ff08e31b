# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 70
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
    straddles-the-prompt whole:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
    straddles-the-prompt stream:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-99ea5071-ffe2-4ac3-8b59-9e3922cbda5d","choices":[{"index":0,"message":{"content":"The answer: it depends on the weather today","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-53e1ebe3-0ba7-4c4c-acd4-44831bf846e0","choices":[{"index":0,"message":{"content":"The answer: it depends on the weather today","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":" answer:"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":" depends"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":" weather"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39f30229-1315-48c5-ad62-f873a345ddaf","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":" answer:"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":" depends"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":" weather"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b65821c0-9606-4500-8906-93f959f7676e","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c08ce7be-1f0e-4233-a9b3-c573224fea39","choices":[{"index":0,"message":{"content":"The Answer : it depends on the weather today","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-95548444-f4e6-41e0-a838-b363ef66add5","choices":[{"index":0,"message":{"content":"The Answer : it depends on the weather today","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" Answer"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" :"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" depends"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" weather"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eccd724a-85ba-4153-9d21-2e5de2c7b794","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":"Answer :"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":" depends"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":" weather"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c04030ca-5162-49a5-8da4-79fb420c6af7","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7af14521-7ba2-4d8d-aa7c-6e669f663847","choices":[{"index":0,"message":{"content":"answer: no, Answer : no,Answer: yes it is so","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-255139cd-46f0-4683-9ac0-6cbc9383404e","choices":[{"index":0,"message":{"content":"answer: no, Answer : no,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":"answer:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" no,"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" Answer"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" :"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" no,Answ"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":"er:"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bf6d4d85-2e3c-4c76-94d6-72d38e968491","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-562f5e6f-8c9c-4006-9e25-520e1dbc0a97","choices":[{"index":0,"delta":{"content":"answer:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-562f5e6f-8c9c-4006-9e25-520e1dbc0a97","choices":[{"index":0,"delta":{"content":" no,"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-562f5e6f-8c9c-4006-9e25-520e1dbc0a97","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-562f5e6f-8c9c-4006-9e25-520e1dbc0a97","choices":[{"index":0,"delta":{"content":"Answer :"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-562f5e6f-8c9c-4006-9e25-520e1dbc0a97","choices":[{"index":0,"delta":{"content":" no,"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-562f5e6f-8c9c-4006-9e25-520e1dbc0a97","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-562f5e6f-8c9c-4006-9e25-520e1dbc0a97","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2568826e-d1c6-41a2-b9cb-39b147b58143","choices":[{"index":0,"message":{"content":"Done. **END** and then some more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d8248f19-633d-4386-9456-0cceb22023af","choices":[{"index":0,"message":{"content":"Done. **","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[{"index":0,"delta":{"content":"Done.","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[{"index":0,"delta":{"content":" **END**"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[{"index":0,"delta":{"content":" some"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f55740e6-91e6-40a0-96af-3fa1c28733ae","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c5bff1a8-d09c-4068-a0a8-4a5e4624d908","choices":[{"index":0,"delta":{"content":"Done.","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c5bff1a8-d09c-4068-a0a8-4a5e4624d908","choices":[{"index":0,"delta":{"content":" **"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c5bff1a8-d09c-4068-a0a8-4a5e4624d908","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6cf5f881-ee54-4cd8-8121-8a82e2272261","choices":[{"index":0,"message":{"content":"Done.\n**END** and then some more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e3130017-02c3-44a5-8152-7aba5bb1a433","choices":[{"index":0,"message":{"content":"Done.\n**END** and then some more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{"content":"Done.","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{"content":"**END**"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{"content":" some"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61a15533-3f65-470d-bd04-e8446b285c04","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[{"index":0,"delta":{"content":"Done.","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[{"index":0,"delta":{"content":"\n**END**"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[{"index":0,"delta":{"content":" some"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9da8486d-7691-4f18-987b-be8630a55cfc","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ac553abb-71bd-4833-a664-7a6b65473e0f","choices":[{"index":0,"message":{"content":"1 < 2 end of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-262d3ae5-e8e3-4e31-b8ce-92249166fb46","choices":[{"index":0,"message":{"content":"1 < 2 end of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{"content":"1","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{"content":" 2"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36777e4f-1467-465e-983b-161500d2e6cf","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{"content":"1","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{"content":"< 2"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-db3d1c20-bb45-471e-9f00-55e40d7db2e5","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-160478a7-f643-481b-be0d-387a78e116c8","choices":[{"index":0,"message":{"content":"f(x).* and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a83f7d1f-aed6-4d94-b194-1c237519d9c1","choices":[{"index":0,"message":{"content":"f(x)","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":"f","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":")"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":"*"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f866e5ff-6386-4ebe-831d-e13aa2b7c6e2","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2d86823a-a8d2-4f90-b6fa-deba62605649","choices":[{"index":0,"delta":{"content":"f","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d86823a-a8d2-4f90-b6fa-deba62605649","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d86823a-a8d2-4f90-b6fa-deba62605649","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d86823a-a8d2-4f90-b6fa-deba62605649","choices":[{"index":0,"delta":{"content":")"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d86823a-a8d2-4f90-b6fa-deba62605649","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d86823a-a8d2-4f90-b6fa-deba62605649","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-605e3163-17c0-4323-b734-412693992484","choices":[{"index":0,"message":{"content":"f(x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5d861de6-9b98-4696-9a66-257c2049cfef","choices":[{"index":0,"delta":{"content":"f","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d861de6-9b98-4696-9a66-257c2049cfef","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d861de6-9b98-4696-9a66-257c2049cfef","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d861de6-9b98-4696-9a66-257c2049cfef","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5d861de6-9b98-4696-9a66-257c2049cfef","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1b1ed719-bfaf-4210-9b5a-2a8e9e327351","choices":[{"index":0,"message":{"content":"one\ntwo\\nthree tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5b094913-f4fe-4683-be0f-4ed0d9bc9dcf","choices":[{"index":0,"message":{"content":"one\ntwo","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[{"index":0,"delta":{"content":"\\n"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13573f8c-5df1-4e7f-bd6a-337076f86e02","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b428dd29-ee76-405c-ae49-dbffee4068ad","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b428dd29-ee76-405c-ae49-dbffee4068ad","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b428dd29-ee76-405c-ae49-dbffee4068ad","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b428dd29-ee76-405c-ae49-dbffee4068ad","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b428dd29-ee76-405c-ae49-dbffee4068ad","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-85f0c52b-00ca-4444-a97f-e5cb96532172","choices":[{"index":0,"message":{"content":"END,\"END\" of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-92543a72-a3bd-4701-a60f-2a533f7e9e3e","choices":[{"index":0,"message":{"content":"END,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b26c996f-cb61-43dd-a86b-d2ec0a1a7f07","choices":[{"index":0,"delta":{"content":"END","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b26c996f-cb61-43dd-a86b-d2ec0a1a7f07","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b26c996f-cb61-43dd-a86b-d2ec0a1a7f07","choices":[{"index":0,"delta":{"content":"\"END\""},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b26c996f-cb61-43dd-a86b-d2ec0a1a7f07","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b26c996f-cb61-43dd-a86b-d2ec0a1a7f07","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b26c996f-cb61-43dd-a86b-d2ec0a1a7f07","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b26c996f-cb61-43dd-a86b-d2ec0a1a7f07","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d37f2974-5f73-4567-929b-7fa513af93a5","choices":[{"index":0,"delta":{"content":"END","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d37f2974-5f73-4567-929b-7fa513af93a5","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d37f2974-5f73-4567-929b-7fa513af93a5","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d37f2974-5f73-4567-929b-7fa513af93a5","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f2dc34f-5866-418a-b5a2-ed50d41806e1","choices":[{"index":0,"message":{"content":"b a;a,b and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-62628a84-5e1b-4f0d-814e-72a0adcda557","choices":[{"index":0,"message":{"content":"b a;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[{"index":0,"delta":{"content":"b","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[{"index":0,"delta":{"content":"a,b"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d66bf59-fbbb-4ff9-82e5-bd99665b4657","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c4abb86e-f4c3-4284-ae3d-ff3414983610","choices":[{"index":0,"delta":{"content":"b","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c4abb86e-f4c3-4284-ae3d-ff3414983610","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c4abb86e-f4c3-4284-ae3d-ff3414983610","choices":[{"index":0,"delta":{"content":"a;"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c4abb86e-f4c3-4284-ae3d-ff3414983610","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c4abb86e-f4c3-4284-ae3d-ff3414983610","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f9487b2f-7427-48a2-a82c-dac488730394","choices":[{"index":0,"message":{"content":"<&>;<&amp;> and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-23b92bc2-f775-43a9-b35a-6e89b31105e3","choices":[{"index":0,"message":{"content":"<&>;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eb4ee3b0-533a-4816-b341-15f7aef13fe2","choices":[{"index":0,"delta":{"content":"<&>","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb4ee3b0-533a-4816-b341-15f7aef13fe2","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb4ee3b0-533a-4816-b341-15f7aef13fe2","choices":[{"index":0,"delta":{"content":"<&amp;>"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb4ee3b0-533a-4816-b341-15f7aef13fe2","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb4ee3b0-533a-4816-b341-15f7aef13fe2","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb4ee3b0-533a-4816-b341-15f7aef13fe2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb4ee3b0-533a-4816-b341-15f7aef13fe2","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ad40a58a-2b24-4450-9775-be6a7dbc7016","choices":[{"index":0,"delta":{"content":"<&>","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad40a58a-2b24-4450-9775-be6a7dbc7016","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad40a58a-2b24-4450-9775-be6a7dbc7016","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad40a58a-2b24-4450-9775-be6a7dbc7016","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6ee7b73b-60d7-4e11-a1a8-5a17ad92c7d6","choices":[{"index":0,"message":{"content":"a b;a%20b and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ebc2c949-e55a-4573-b931-92b7ba5e339c","choices":[{"index":0,"message":{"content":"a b;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-38b73c9b-5798-4579-83a2-9ba26b1aa38c","choices":[{"index":0,"delta":{"content":"a b","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-38b73c9b-5798-4579-83a2-9ba26b1aa38c","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-38b73c9b-5798-4579-83a2-9ba26b1aa38c","choices":[{"index":0,"delta":{"content":"a%20b"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-38b73c9b-5798-4579-83a2-9ba26b1aa38c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-38b73c9b-5798-4579-83a2-9ba26b1aa38c","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-38b73c9b-5798-4579-83a2-9ba26b1aa38c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-38b73c9b-5798-4579-83a2-9ba26b1aa38c","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3993d0df-810a-4979-a664-ad14706dc37f","choices":[{"index":0,"delta":{"content":"a b","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3993d0df-810a-4979-a664-ad14706dc37f","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3993d0df-810a-4979-a664-ad14706dc37f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3993d0df-810a-4979-a664-ad14706dc37f","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c17c5878-e226-4b90-b9cd-00417cba4f51","choices":[{"index":0,"message":{"content":"one;{{x}} and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3adac346-fd02-4b97-a94f-0b314bea963f","choices":[{"index":0,"message":{"content":"one;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e44ac0a9-042c-43dc-b149-8a76f859d730","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e44ac0a9-042c-43dc-b149-8a76f859d730","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e44ac0a9-042c-43dc-b149-8a76f859d730","choices":[{"index":0,"delta":{"content":"{{x}}"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e44ac0a9-042c-43dc-b149-8a76f859d730","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e44ac0a9-042c-43dc-b149-8a76f859d730","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e44ac0a9-042c-43dc-b149-8a76f859d730","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e44ac0a9-042c-43dc-b149-8a76f859d730","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-655f76bc-9216-4b0e-9769-c24eaafe18ed","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-655f76bc-9216-4b0e-9769-c24eaafe18ed","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-655f76bc-9216-4b0e-9769-c24eaafe18ed","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-655f76bc-9216-4b0e-9769-c24eaafe18ed","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7732b6b4-e8f9-4963-876e-36ef6e454645","choices":[{"index":0,"message":{"content":"it is:null and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9914e0ef-c806-4007-86f5-2ac71eaff09b","choices":[{"index":0,"message":{"content":"it is:","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[{"index":0,"delta":{"content":"it","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[{"index":0,"delta":{"content":"null"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b484f6a-e0fe-4248-925a-105894ce55c6","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f12c578a-4d55-4182-96c6-fc5b6c99ba2e","choices":[{"index":0,"delta":{"content":"it","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f12c578a-4d55-4182-96c6-fc5b6c99ba2e","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f12c578a-4d55-4182-96c6-fc5b6c99ba2e","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f12c578a-4d55-4182-96c6-fc5b6c99ba2e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f12c578a-4d55-4182-96c6-fc5b6c99ba2e","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-66664f6f-8354-466d-9fdc-e04997791f27","choices":[{"index":0,"message":{"content":"a,a\u0000b tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-dfc3f2dc-3976-47f5-a8dd-a6fda2ccf557","choices":[{"index":0,"message":{"content":"a,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1c16602a-2954-4bdf-b46b-9c67eef40d2e","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1c16602a-2954-4bdf-b46b-9c67eef40d2e","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1c16602a-2954-4bdf-b46b-9c67eef40d2e","choices":[{"index":0,"delta":{"content":"a\u0000b"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1c16602a-2954-4bdf-b46b-9c67eef40d2e","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1c16602a-2954-4bdf-b46b-9c67eef40d2e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1c16602a-2954-4bdf-b46b-9c67eef40d2e","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ae08d11c-71bd-4308-9b80-fce2e8e2e448","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ae08d11c-71bd-4308-9b80-fce2e8e2e448","choices":[{"index":0,"delta":{"content":"a,"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ae08d11c-71bd-4308-9b80-fce2e8e2e448","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ae08d11c-71bd-4308-9b80-fce2e8e2e448","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0eb6e334-b9a7-4b27-aa97-db2ed993e2fd","choices":[{"index":0,"message":{"content":"Hello there my friend","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":370,"completion_tokens":5,"total_tokens":375,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-08841827-aca3-4ee6-a7f5-ec65d7249f66","choices":[{"index":0,"message":{"content":"Hello there my friend","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":370,"completion_tokens":5,"total_tokens":375,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2d48d363-2c32-4463-8b46-f98b7b2c763d","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d48d363-2c32-4463-8b46-f98b7b2c763d","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d48d363-2c32-4463-8b46-f98b7b2c763d","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d48d363-2c32-4463-8b46-f98b7b2c763d","choices":[{"index":0,"delta":{"content":" friend"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d48d363-2c32-4463-8b46-f98b7b2c763d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d48d363-2c32-4463-8b46-f98b7b2c763d","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":370,"completion_tokens":5,"total_tokens":375,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4692d58d-3e95-406f-8b40-65a494b519b6","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4692d58d-3e95-406f-8b40-65a494b519b6","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4692d58d-3e95-406f-8b40-65a494b519b6","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4692d58d-3e95-406f-8b40-65a494b519b6","choices":[{"index":0,"delta":{"content":" friend"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4692d58d-3e95-406f-8b40-65a494b519b6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4692d58d-3e95-406f-8b40-65a494b519b6","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":370,"completion_tokens":5,"total_tokens":375,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c3c5a76d-c58c-4f7f-9790-c44c66accac2","choices":[{"index":0,"message":{"content":"Hello there my friend","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6e7f8bc7-f7a3-4110-a619-5b2c2f484048","choices":[{"index":0,"message":{"content":"Hello there my friend","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c73c2fca-dc9e-4f09-944b-2a2f896ed763","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c73c2fca-dc9e-4f09-944b-2a2f896ed763","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c73c2fca-dc9e-4f09-944b-2a2f896ed763","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c73c2fca-dc9e-4f09-944b-2a2f896ed763","choices":[{"index":0,"delta":{"content":" friend"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c73c2fca-dc9e-4f09-944b-2a2f896ed763","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c73c2fca-dc9e-4f09-944b-2a2f896ed763","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e5c2d16a-c356-4784-8598-280af9718910","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e5c2d16a-c356-4784-8598-280af9718910","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e5c2d16a-c356-4784-8598-280af9718910","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e5c2d16a-c356-4784-8598-280af9718910","choices":[{"index":0,"delta":{"content":" friend"},"finish_reason":null,"logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e5c2d16a-c356-4784-8598-280af9718910","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372356,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e5c2d16a-c356-4784-8598-280af9718910","choices":[],"created":1798372356,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
