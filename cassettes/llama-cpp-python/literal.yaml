# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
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
      string: '{"id":"chatcmpl-3b317795-37fa-4e1e-875c-6ae5201319ce","object":"chat.completion","created":1798370764,"model":"scripted","choices":[{"index":0,"message":{"content":"The answer: it depends on the weather today","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-8a91fdd0-b144-4072-a675-4d14cf519ad9","object":"chat.completion","created":1798370765,"model":"scripted","choices":[{"index":0,"message":{"content":"The answer: it depends on the weather today","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " answer:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " depends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " weather"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " today"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6b9744cb-59c0-458d-adbd-cbc60d18ece3", "model": "scripted", "created": 1798370765, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " answer:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " depends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " weather"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " today"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83f809bc-bcf7-436b-bbbb-cd54057b1314", "model": "scripted", "created": 1798370766, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-566c5513-3230-4593-a6b7-028b327eb7eb","object":"chat.completion","created":1798370766,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer : it depends on the weather today","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-00e63a5c-4f72-4554-b046-7ae4e97a1fa2","object":"chat.completion","created":1798370767,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer : it depends on the weather today","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Answer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " depends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " weather"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " today"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b7ddfe82-ea20-4cf9-a85e-a103590981ea", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Answer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " depends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " weather"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " today"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00eabd64-addb-4329-80f5-a593ff1feb9b", "model": "scripted", "created": 1798370767, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-275e8791-e285-4d39-83d6-1b560e5e1dcd","object":"chat.completion","created":1798370768,"model":"scripted","choices":[{"index":0,"message":{"content":"answer: no, Answer : no,Answer: yes it is so","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-6f09bd99-87d6-4a4d-8f45-e927bcc56058","object":"chat.completion","created":1798370769,"model":"scripted","choices":[{"index":0,"message":{"content":"answer: no, Answer : no,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "answer:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " no,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Answer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " no,Answ"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "er:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " so"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6eb39475-e24d-4060-9552-382464cadd92", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-efc28e89-0bb7-495c-afde-aaef039e2ef7", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efc28e89-0bb7-495c-afde-aaef039e2ef7", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "answer:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efc28e89-0bb7-495c-afde-aaef039e2ef7", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " no,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efc28e89-0bb7-495c-afde-aaef039e2ef7", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Answer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efc28e89-0bb7-495c-afde-aaef039e2ef7", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efc28e89-0bb7-495c-afde-aaef039e2ef7", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " no,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efc28e89-0bb7-495c-afde-aaef039e2ef7", "model": "scripted", "created": 1798370770, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-96cc30ee-874d-499c-83a5-23eb0ffea8f4","object":"chat.completion","created":1798370770,"model":"scripted","choices":[{"index":0,"message":{"content":"Done. **END** and then some more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      string: '{"id":"chatcmpl-e6664923-1d89-4581-82be-735744cf965e","object":"chat.completion","created":1798370771,"model":"scripted","choices":[{"index":0,"message":{"content":"Done. **","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Done."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " **END**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " some"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-008ea5d6-8bc6-4508-b6b0-74a17ca98bed", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3c00f493-f59b-439c-b37c-70b395e9f1fa", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c00f493-f59b-439c-b37c-70b395e9f1fa", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Done."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c00f493-f59b-439c-b37c-70b395e9f1fa", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " **"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c00f493-f59b-439c-b37c-70b395e9f1fa", "model": "scripted", "created": 1798370772, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-3ed351b0-4a0e-4f45-b1be-a2e37a6fc7f8","object":"chat.completion","created":1798370772,"model":"scripted","choices":[{"index":0,"message":{"content":"Done.\n**END** and then some more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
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
      string: '{"id":"chatcmpl-87e2b018-d905-4a26-b148-305aafe9e89c","object":"chat.completion","created":1798370773,"model":"scripted","choices":[{"index":0,"message":{"content":"Done.\n**END** and then some more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Done."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**END**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " some"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-82135060-1e20-49ca-9341-4c52a67cf0b0", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Done."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**END**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " some"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6fa2001a-f163-4387-8178-9ba03981b3e9", "model": "scripted", "created": 1798370774, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-6d6cd623-2565-4d6c-b50a-181e369921bd","object":"chat.completion","created":1798370775,"model":"scripted","choices":[{"index":0,"message":{"content":"1 < 2 end of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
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
      string: '{"id":"chatcmpl-fc148612-2851-4075-b49d-6fe1a1a0bb61","object":"chat.completion","created":1798370776,"model":"scripted","choices":[{"index":0,"message":{"content":"1 < 2 end of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "1"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3a6a3aee-8b16-48f1-bebb-8aeaf668f489", "model": "scripted", "created": 1798370776, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "1"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c6237b21-1ec3-440e-b089-c3e52b00f028", "model": "scripted", "created": 1798370777, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-930c26c4-6e8c-4730-b1f0-5bad4f555c28","object":"chat.completion","created":1798370777,"model":"scripted","choices":[{"index":0,"message":{"content":"f(x).* and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-819bdaa2-5bc2-4a63-8221-7854dc584e25","object":"chat.completion","created":1798370778,"model":"scripted","choices":[{"index":0,"message":{"content":"f(x)","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ")"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "*"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc5419ba-21a7-42f3-ae42-0e92afafb3c0", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-19331a6f-ebf2-4660-af89-d68d86a2341d", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-19331a6f-ebf2-4660-af89-d68d86a2341d", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-19331a6f-ebf2-4660-af89-d68d86a2341d", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-19331a6f-ebf2-4660-af89-d68d86a2341d", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-19331a6f-ebf2-4660-af89-d68d86a2341d", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ")"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-19331a6f-ebf2-4660-af89-d68d86a2341d", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-19331a6f-ebf2-4660-af89-d68d86a2341d", "model": "scripted", "created": 1798370778, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-041db0d7-7cf2-4da8-814b-e4e2c125e5bb","object":"chat.completion","created":1798370779,"model":"scripted","choices":[{"index":0,"message":{"content":"f(x","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7c788384-e841-4e1e-b33d-cb496833f36c", "model": "scripted", "created": 1798370779, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c788384-e841-4e1e-b33d-cb496833f36c", "model": "scripted", "created": 1798370779, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c788384-e841-4e1e-b33d-cb496833f36c", "model": "scripted", "created": 1798370779, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c788384-e841-4e1e-b33d-cb496833f36c", "model": "scripted", "created": 1798370779, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c788384-e841-4e1e-b33d-cb496833f36c", "model": "scripted", "created": 1798370779, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c788384-e841-4e1e-b33d-cb496833f36c", "model": "scripted", "created": 1798370779, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-e81ca171-36a9-42d7-b9dc-23f7686a7b51","object":"chat.completion","created":1798370779,"model":"scripted","choices":[{"index":0,"message":{"content":"one\ntwo\\nthree tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      string: '{"id":"chatcmpl-e14b9cd6-a1c1-4978-9ed8-4ce8a9d3d308","object":"chat.completion","created":1798370780,"model":"scripted","choices":[{"index":0,"message":{"content":"one\ntwo","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cea806a4-d51b-4f21-b047-febc73f853c9", "model": "scripted", "created": 1798370780, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7d2ac233-6415-44c2-9e8c-eee009d743bf", "model": "scripted", "created": 1798370781, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d2ac233-6415-44c2-9e8c-eee009d743bf", "model": "scripted", "created": 1798370781, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d2ac233-6415-44c2-9e8c-eee009d743bf", "model": "scripted", "created": 1798370781, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d2ac233-6415-44c2-9e8c-eee009d743bf", "model": "scripted", "created": 1798370781, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d2ac233-6415-44c2-9e8c-eee009d743bf", "model": "scripted", "created": 1798370781, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d2ac233-6415-44c2-9e8c-eee009d743bf", "model": "scripted", "created": 1798370781, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-d0b35aab-34da-4ae0-9ddc-82d145e7f65a","object":"chat.completion","created":1798370781,"model":"scripted","choices":[{"index":0,"message":{"content":"END,\"END\" of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      string: '{"id":"chatcmpl-3f76de8e-f7c0-445b-93b5-5ce5377a24f0","object":"chat.completion","created":1798370782,"model":"scripted","choices":[{"index":0,"message":{"content":"END,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-33c37fe0-e815-4a02-ac54-08d98cd4ccdf", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33c37fe0-e815-4a02-ac54-08d98cd4ccdf", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33c37fe0-e815-4a02-ac54-08d98cd4ccdf", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33c37fe0-e815-4a02-ac54-08d98cd4ccdf", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"END\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33c37fe0-e815-4a02-ac54-08d98cd4ccdf", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33c37fe0-e815-4a02-ac54-08d98cd4ccdf", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33c37fe0-e815-4a02-ac54-08d98cd4ccdf", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b758a449-b33a-4863-94b9-ebbab17db785", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b758a449-b33a-4863-94b9-ebbab17db785", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b758a449-b33a-4863-94b9-ebbab17db785", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b758a449-b33a-4863-94b9-ebbab17db785", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b758a449-b33a-4863-94b9-ebbab17db785", "model": "scripted", "created": 1798370782, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-87766918-af1d-4e38-9494-13b75a680c60","object":"chat.completion","created":1798370783,"model":"scripted","choices":[{"index":0,"message":{"content":"b a;a,b and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      string: '{"id":"chatcmpl-724f19e2-00b6-4f6c-997e-6ce9eed6ef01","object":"chat.completion","created":1798370784,"model":"scripted","choices":[{"index":0,"message":{"content":"b a;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a,b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8decf524-2828-4f71-82bd-f06a77918a12", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-38fbf89f-0b28-49c9-85ff-a3daf48036cc", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-38fbf89f-0b28-49c9-85ff-a3daf48036cc", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-38fbf89f-0b28-49c9-85ff-a3daf48036cc", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-38fbf89f-0b28-49c9-85ff-a3daf48036cc", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-38fbf89f-0b28-49c9-85ff-a3daf48036cc", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-38fbf89f-0b28-49c9-85ff-a3daf48036cc", "model": "scripted", "created": 1798370784, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-5fe39820-7ea3-4723-8901-9e9b150915f1","object":"chat.completion","created":1798370785,"model":"scripted","choices":[{"index":0,"message":{"content":"<&>;<&amp;> and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      string: '{"id":"chatcmpl-13452a13-192e-4a28-bb48-285308d64fc9","object":"chat.completion","created":1798370786,"model":"scripted","choices":[{"index":0,"message":{"content":"<&>;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-960d3274-f05e-4cfa-b1e0-25bcd0cb87e7", "model": "scripted", "created": 1798370786, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960d3274-f05e-4cfa-b1e0-25bcd0cb87e7", "model": "scripted", "created": 1798370786, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<&>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960d3274-f05e-4cfa-b1e0-25bcd0cb87e7", "model": "scripted", "created": 1798370786, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960d3274-f05e-4cfa-b1e0-25bcd0cb87e7", "model": "scripted", "created": 1798370786, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<&amp;>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960d3274-f05e-4cfa-b1e0-25bcd0cb87e7", "model": "scripted", "created": 1798370786, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960d3274-f05e-4cfa-b1e0-25bcd0cb87e7", "model": "scripted", "created": 1798370786, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960d3274-f05e-4cfa-b1e0-25bcd0cb87e7", "model": "scripted", "created": 1798370786, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-efd0ba54-63ca-4320-ad9b-ac05518ec553", "model": "scripted", "created": 1798370787, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efd0ba54-63ca-4320-ad9b-ac05518ec553", "model": "scripted", "created": 1798370787, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<&>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efd0ba54-63ca-4320-ad9b-ac05518ec553", "model": "scripted", "created": 1798370787, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efd0ba54-63ca-4320-ad9b-ac05518ec553", "model": "scripted", "created": 1798370787, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efd0ba54-63ca-4320-ad9b-ac05518ec553", "model": "scripted", "created": 1798370787, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-04d81978-cda4-41fc-b5c0-772307220d51","object":"chat.completion","created":1798370787,"model":"scripted","choices":[{"index":0,"message":{"content":"a b;a%20b and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      string: '{"id":"chatcmpl-8f666616-66c7-4609-a64b-dacdcc9c784d","object":"chat.completion","created":1798370788,"model":"scripted","choices":[{"index":0,"message":{"content":"a b;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-70685570-adb1-4dd3-a8e5-7fab3d599723", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-70685570-adb1-4dd3-a8e5-7fab3d599723", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-70685570-adb1-4dd3-a8e5-7fab3d599723", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-70685570-adb1-4dd3-a8e5-7fab3d599723", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a%20b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-70685570-adb1-4dd3-a8e5-7fab3d599723", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-70685570-adb1-4dd3-a8e5-7fab3d599723", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-70685570-adb1-4dd3-a8e5-7fab3d599723", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2040a4e1-6f71-442d-a914-ca51f29af818", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2040a4e1-6f71-442d-a914-ca51f29af818", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2040a4e1-6f71-442d-a914-ca51f29af818", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2040a4e1-6f71-442d-a914-ca51f29af818", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2040a4e1-6f71-442d-a914-ca51f29af818", "model": "scripted", "created": 1798370788, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-4c8647dd-9e45-42d2-b056-13588368036e","object":"chat.completion","created":1798370789,"model":"scripted","choices":[{"index":0,"message":{"content":"one;{{x}} and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      string: '{"id":"chatcmpl-3035b2f9-480c-45b5-b0a8-51f2a684348f","object":"chat.completion","created":1798370790,"model":"scripted","choices":[{"index":0,"message":{"content":"one;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-9543365d-6409-4542-a54d-561f2e74539d", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9543365d-6409-4542-a54d-561f2e74539d", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9543365d-6409-4542-a54d-561f2e74539d", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9543365d-6409-4542-a54d-561f2e74539d", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{{x}}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9543365d-6409-4542-a54d-561f2e74539d", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9543365d-6409-4542-a54d-561f2e74539d", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9543365d-6409-4542-a54d-561f2e74539d", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2e4cd8fe-f776-422f-a2a1-bbf4e86c08b1", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2e4cd8fe-f776-422f-a2a1-bbf4e86c08b1", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2e4cd8fe-f776-422f-a2a1-bbf4e86c08b1", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2e4cd8fe-f776-422f-a2a1-bbf4e86c08b1", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2e4cd8fe-f776-422f-a2a1-bbf4e86c08b1", "model": "scripted", "created": 1798370790, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-9226c1b2-2325-474a-bf53-03e80f2785c1","object":"chat.completion","created":1798370790,"model":"scripted","choices":[{"index":0,"message":{"content":"it is:null and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      string: '{"id":"chatcmpl-058d05c3-f1b4-4ffe-953f-61ddedc5ad27","object":"chat.completion","created":1798370791,"model":"scripted","choices":[{"index":0,"message":{"content":"it is:","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "null"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4ea50f98-822b-40f2-8e0b-253b12d985c2", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-709677a8-1552-4114-84ee-015b747a81f4", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-709677a8-1552-4114-84ee-015b747a81f4", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-709677a8-1552-4114-84ee-015b747a81f4", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-709677a8-1552-4114-84ee-015b747a81f4", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-709677a8-1552-4114-84ee-015b747a81f4", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-709677a8-1552-4114-84ee-015b747a81f4", "model": "scripted", "created": 1798370792, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-a28c410b-9578-4980-9fc4-f794005add7e","object":"chat.completion","created":1798370792,"model":"scripted","choices":[{"index":0,"message":{"content":"a,a\u0000b tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      string: '{"id":"chatcmpl-5d59ae47-07f4-467e-ac7e-4809161a8940","object":"chat.completion","created":1798370793,"model":"scripted","choices":[{"index":0,"message":{"content":"a,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6988c250-87e1-4f2f-b022-5306cbbbf44b", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6988c250-87e1-4f2f-b022-5306cbbbf44b", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6988c250-87e1-4f2f-b022-5306cbbbf44b", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6988c250-87e1-4f2f-b022-5306cbbbf44b", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a\u0000b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6988c250-87e1-4f2f-b022-5306cbbbf44b", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6988c250-87e1-4f2f-b022-5306cbbbf44b", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2ad1d44a-244c-487a-86d1-b23ce1e53805", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2ad1d44a-244c-487a-86d1-b23ce1e53805", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2ad1d44a-244c-487a-86d1-b23ce1e53805", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2ad1d44a-244c-487a-86d1-b23ce1e53805", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2ad1d44a-244c-487a-86d1-b23ce1e53805", "model": "scripted", "created": 1798370794, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-510b641f-631f-4968-86bd-fb119f6aa597","object":"chat.completion","created":1798370794,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there my friend","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":370,"completion_tokens":4,"total_tokens":374}}'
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
      string: '{"id":"chatcmpl-13f962a5-c671-4e04-b68e-a8213caaf52f","object":"chat.completion","created":1798370796,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there my friend","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":370,"completion_tokens":4,"total_tokens":374}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-32ffb69b-a6af-4612-8041-2a149fe81701", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-32ffb69b-a6af-4612-8041-2a149fe81701", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-32ffb69b-a6af-4612-8041-2a149fe81701", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-32ffb69b-a6af-4612-8041-2a149fe81701", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " my"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-32ffb69b-a6af-4612-8041-2a149fe81701", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " friend"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-32ffb69b-a6af-4612-8041-2a149fe81701", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-16f7f772-73d5-47f4-9255-785072c4fe31", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-16f7f772-73d5-47f4-9255-785072c4fe31", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-16f7f772-73d5-47f4-9255-785072c4fe31", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-16f7f772-73d5-47f4-9255-785072c4fe31", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " my"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-16f7f772-73d5-47f4-9255-785072c4fe31", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " friend"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-16f7f772-73d5-47f4-9255-785072c4fe31", "model": "scripted", "created": 1798370796, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-d1ddbac1-5923-442a-923c-5c7a5d6413c4","object":"chat.completion","created":1798370797,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there my friend","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      string: '{"id":"chatcmpl-32d9dc35-b57c-42ef-97a3-8fa85f938fcd","object":"chat.completion","created":1798370799,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there my friend","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c99349b1-e5b9-448b-b885-9b07f91943c8", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c99349b1-e5b9-448b-b885-9b07f91943c8", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c99349b1-e5b9-448b-b885-9b07f91943c8", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c99349b1-e5b9-448b-b885-9b07f91943c8", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " my"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c99349b1-e5b9-448b-b885-9b07f91943c8", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " friend"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c99349b1-e5b9-448b-b885-9b07f91943c8", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d69e6290-e810-4b04-8c34-a08224eebb52", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d69e6290-e810-4b04-8c34-a08224eebb52", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d69e6290-e810-4b04-8c34-a08224eebb52", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d69e6290-e810-4b04-8c34-a08224eebb52", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " my"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d69e6290-e810-4b04-8c34-a08224eebb52", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " friend"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d69e6290-e810-4b04-8c34-a08224eebb52", "model": "scripted", "created": 1798370800, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
