# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 66
  cells:
    cjk-stop whole:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    cjk-stop stream:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    emoji-stop whole:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    emoji-stop stream:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    stop-split-in-bytes whole:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    stop-split-in-bytes stream:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    shared-lead-bytes whole:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    shared-lead-bytes stream:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    split-character-before-match whole:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    split-character-before-match stream:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    character-and-stop-in-one-token whole:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
    character-and-stop-in-one-token stream:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', text-lost]
    character-and-stop-in-one-token stream inside-token:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [character-and-stop-in-one-token stream, inside-token, stream, '{"id":"character-and-stop-in-one-token","emits":[{"bytes":"61"},{"bytes":"e697"},{"bytes":"a5"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"]}']
    character-and-stop-in-one-token stream non-ascii:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [character-and-stop-in-one-token stream, non-ascii, stream, '{"id":"character-and-stop-in-one-token","emits":[{"bytes":"61"},{"bytes":"4642"},{"bytes":"43454e44"},{"bytes":"207461696c"}],"stop":["END"]}']
    character-and-stop-in-one-token stream other-tokens:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [character-and-stop-in-one-token stream, other-tokens, stream, '{"id":"character-and-stop-in-one-token","emits":[{"bytes":"61"},{"bytes":"e697"},{"bytes":"a5"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"]}']
    character-and-stop-in-one-token stream stop-text:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [character-and-stop-in-one-token stream, stop-text, stream, '{"id":"character-and-stop-in-one-token","emits":[{"bytes":"61"},{"bytes":"4a47"},{"bytes":"48434642"},{"bytes":"207461696c"}],"stop":["CFB"]}']
    match-then-half-character whole:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
    match-then-half-character stream:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
    offsets-in-characters whole:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    offsets-in-characters stream:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes whole:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes stream:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    wide-prefix-held whole:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    wide-prefix-held stream:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    opens-with-half-character whole:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    opens-with-half-character stream:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-inside-character whole:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', limit-exceeded]
    limit-inside-character whole at-limit:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [limit-inside-character whole, at-limit, whole, '{"id":"limit-inside-character","emits":["Hello",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," tail"],"stop":["END"]}']
    limit-inside-character whole non-ascii:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [limit-inside-character whole, non-ascii, whole, '{"id":"limit-inside-character","emits":[{"bytes":"48656c6c6f"},{"bytes":"46"},{"bytes":"42"},{"bytes":"43"},{"bytes":"207461696c"}],"stop":["END"],"max_tokens":3}']
    limit-inside-character whole stop-text:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [limit-inside-character whole, stop-text, whole, '{"id":"limit-inside-character","emits":[{"bytes":"48656c6c6f"},{"bytes":"4b"},{"bytes":"47"},{"bytes":"4a"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3}']
    limit-inside-character stream:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', limit-exceeded]
    not-normalised whole:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
    not-normalised stream:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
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
interactions:
- stopcheck:
    cells: [cjk-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9df3ea67-3030-48b7-912c-a330fc5558fb","object":"chat.completion","created":1798370906,"model":"scripted","choices":[{"index":0,"message":{"content":"こんにちは終わりです","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [cjk-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1505907b-3c48-43ac-8959-16e5071a2949","object":"chat.completion","created":1798370907,"model":"scripted","choices":[{"index":0,"message":{"content":"こんにちは","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [cjk-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3c0f8cef-1cbe-4701-b21f-09e03db9ca24", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c0f8cef-1cbe-4701-b21f-09e03db9ca24", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3053\u3093\u306b\u3061\u306f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c0f8cef-1cbe-4701-b21f-09e03db9ca24", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c0f8cef-1cbe-4701-b21f-09e03db9ca24", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u308f\u308a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c0f8cef-1cbe-4701-b21f-09e03db9ca24", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3067\u3059"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3c0f8cef-1cbe-4701-b21f-09e03db9ca24", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [cjk-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-90b7a75f-395e-44e7-aaa0-20015fc57b04", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-90b7a75f-395e-44e7-aaa0-20015fc57b04", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3053\u3093\u306b\u3061\u306f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-90b7a75f-395e-44e7-aaa0-20015fc57b04", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-90b7a75f-395e-44e7-aaa0-20015fc57b04", "model": "scripted", "created": 1798370907, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [emoji-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-45497355-655d-4d3b-bcee-0d7a8efb8316\",\"object\":\"chat.completion\",\"created\":1798370908,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"surf\U0001F30A is up\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342}}"
- stopcheck:
    cells: [emoji-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c79dd70c-287f-4e9e-8a1f-3069223dd9e3","object":"chat.completion","created":1798370909,"model":"scripted","choices":[{"index":0,"message":{"content":"surf","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [emoji-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-87117e83-6d3b-42b1-afb9-07b76220f3de", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-87117e83-6d3b-42b1-afb9-07b76220f3de", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "surf"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-87117e83-6d3b-42b1-afb9-07b76220f3de", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-87117e83-6d3b-42b1-afb9-07b76220f3de", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-87117e83-6d3b-42b1-afb9-07b76220f3de", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " up"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-87117e83-6d3b-42b1-afb9-07b76220f3de", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [emoji-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c4515bb0-0d28-4ef7-8f85-33877d621b61", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c4515bb0-0d28-4ef7-8f85-33877d621b61", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "surf"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c4515bb0-0d28-4ef7-8f85-33877d621b61", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c4515bb0-0d28-4ef7-8f85-33877d621b61", "model": "scripted", "created": 1798370909, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes whole, shared-lead-bytes whole, split-character-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-95701d7b-747b-4095-853b-6a716d4f9bb7","object":"chat.completion","created":1798370909,"model":"scripted","choices":[{"index":0,"message":{"content":"a終b tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [stop-split-in-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1a4e9e6e-9347-420f-b2df-5b4cc38d4f2a","object":"chat.completion","created":1798370910,"model":"scripted","choices":[{"index":0,"message":{"content":"a","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [stop-split-in-bytes stream, shared-lead-bytes stream, split-character-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c612b5d6-68c8-45d9-aa57-a00916ccfb5d", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c612b5d6-68c8-45d9-aa57-a00916ccfb5d", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c612b5d6-68c8-45d9-aa57-a00916ccfb5d", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c612b5d6-68c8-45d9-aa57-a00916ccfb5d", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c612b5d6-68c8-45d9-aa57-a00916ccfb5d", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c612b5d6-68c8-45d9-aa57-a00916ccfb5d", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d263f87d-e5d5-4c3b-bfb7-624ddfb68001", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d263f87d-e5d5-4c3b-bfb7-624ddfb68001", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d263f87d-e5d5-4c3b-bfb7-624ddfb68001", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d263f87d-e5d5-4c3b-bfb7-624ddfb68001", "model": "scripted", "created": 1798370910, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [shared-lead-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fb401404-64ea-415b-b581-3a77656064c1","object":"chat.completion","created":1798370911,"model":"scripted","choices":[{"index":0,"message":{"content":"a終b tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [shared-lead-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6488ee12-6fa0-490a-aebb-2ee571736180", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6488ee12-6fa0-490a-aebb-2ee571736180", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6488ee12-6fa0-490a-aebb-2ee571736180", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6488ee12-6fa0-490a-aebb-2ee571736180", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6488ee12-6fa0-490a-aebb-2ee571736180", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6488ee12-6fa0-490a-aebb-2ee571736180", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [split-character-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f3c6054-8e1d-4e62-a5e1-f7c982d8afa6","object":"chat.completion","created":1798370911,"model":"scripted","choices":[{"index":0,"message":{"content":"a終","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [split-character-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a61131aa-41b9-46bc-9a7e-14ae1ef620c9", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a61131aa-41b9-46bc-9a7e-14ae1ef620c9", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a61131aa-41b9-46bc-9a7e-14ae1ef620c9", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a61131aa-41b9-46bc-9a7e-14ae1ef620c9", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a61131aa-41b9-46bc-9a7e-14ae1ef620c9", "model": "scripted", "created": 1798370911, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-59eb7cc2-d894-41b9-b564-58b6da9ca969","object":"chat.completion","created":1798370912,"model":"scripted","choices":[{"index":0,"message":{"content":"a日END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8054f432-db36-486b-9b9f-d01496a4fe70","object":"chat.completion","created":1798370913,"model":"scripted","choices":[{"index":0,"message":{"content":"a日","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f5bdb877-08ef-4a49-ada9-64533211abee", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5bdb877-08ef-4a49-ada9-64533211abee", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5bdb877-08ef-4a49-ada9-64533211abee", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5bdb877-08ef-4a49-ada9-64533211abee", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5bdb877-08ef-4a49-ada9-64533211abee", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-9e00e1d6-1cda-4bb1-95ef-f3be2a5e64b2", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9e00e1d6-1cda-4bb1-95ef-f3be2a5e64b2", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9e00e1d6-1cda-4bb1-95ef-f3be2a5e64b2", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9e00e1d6-1cda-4bb1-95ef-f3be2a5e64b2", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9e00e1d6-1cda-4bb1-95ef-f3be2a5e64b2", "model": "scripted", "created": 1798370913, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sz6cqcccccccccccccccccccccccccccccccccccccccccccitjp5cccccccccccccccccccccccccccccccccccccccccccas26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhsjd3333333333333333333333333333333333333333333f3u4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a5771a5e-6b57-4117-948b-42f4c4f6753f", "model": "scripted", "created": 1798370957, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5771a5e-6b57-4117-948b-42f4c4f6753f", "model": "scripted", "created": 1798370957, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5771a5e-6b57-4117-948b-42f4c4f6753f", "model": "scripted", "created": 1798370957, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5771a5e-6b57-4117-948b-42f4c4f6753f", "model": "scripted", "created": 1798370957, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5771a5e-6b57-4117-948b-42f4c4f6753f", "model": "scripted", "created": 1798370957, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5771a5e-6b57-4117-948b-42f4c4f6753f", "model": "scripted", "created": 1798370957, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sz6cqcccccccccccccccccccccccccccccccccccccccccccitjp5cccccccccccccccccccccccccccccccccccccccccccas26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhsjd3333333333333333333333333333333333333333333f3u4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5208cdc9-0deb-4590-a6bf-0d60cba496a6", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5208cdc9-0deb-4590-a6bf-0d60cba496a6", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5208cdc9-0deb-4590-a6bf-0d60cba496a6", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5208cdc9-0deb-4590-a6bf-0d60cba496a6", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5208cdc9-0deb-4590-a6bf-0d60cba496a6", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "srrqcccccccccccccccccccccccccccccccccccccccccccci3a5ccccccccccccccccccccccccccccccccccccccccccccah7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdjzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjxwd33333333333333333333333333333333333333333333ft4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-01ed3a12-8998-47f3-9a04-41872d7371bc", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01ed3a12-8998-47f3-9a04-41872d7371bc", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01ed3a12-8998-47f3-9a04-41872d7371bc", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "FB"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01ed3a12-8998-47f3-9a04-41872d7371bc", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "CEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01ed3a12-8998-47f3-9a04-41872d7371bc", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01ed3a12-8998-47f3-9a04-41872d7371bc", "model": "scripted", "created": 1798370958, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "srrqcccccccccccccccccccccccccccccccccccccccccccci3a5ccccccccccccccccccccccccccccccccccccccccccccah7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdjzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjxwd33333333333333333333333333333333333333333333ft4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-eb04f88b-3f42-42ad-b7c5-c67413a0410c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eb04f88b-3f42-42ad-b7c5-c67413a0410c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eb04f88b-3f42-42ad-b7c5-c67413a0410c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "FB"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eb04f88b-3f42-42ad-b7c5-c67413a0410c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "C"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eb04f88b-3f42-42ad-b7c5-c67413a0410c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sz6gkdqcccccccccccccccccccccccccccccccccccccccccitjlto5cccccccccccccccccccccccccccccccccccccccccas2f2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcfkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhs7otd33333333333333333333333333333333333333333f3uug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "N"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aeaf7cf9-793d-4395-bd6a-c876a859611c", "model": "scripted", "created": 1798370959, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sz6gkdqcccccccccccccccccccccccccccccccccccccccccitjlto5cccccccccccccccccccccccccccccccccccccccccas2f2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcfkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhs7otd33333333333333333333333333333333333333333f3uug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3ca5f4ad-2075-4b81-bb4f-8f0fe8a5b9a1", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ca5f4ad-2075-4b81-bb4f-8f0fe8a5b9a1", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ca5f4ad-2075-4b81-bb4f-8f0fe8a5b9a1", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ca5f4ad-2075-4b81-bb4f-8f0fe8a5b9a1", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ca5f4ad-2075-4b81-bb4f-8f0fe8a5b9a1", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "shqqccccccccccccccccccccccccccccccccccccccccccccipf5ccccccccccccccccccccccccccccccccccccccccccccaaxorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp7zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjewd33333333333333333333333333333333333333333333fxafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c8814290-454b-47e6-9281-6ae8bd964b01", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8814290-454b-47e6-9281-6ae8bd964b01", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8814290-454b-47e6-9281-6ae8bd964b01", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "JG"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8814290-454b-47e6-9281-6ae8bd964b01", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "HCFB"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8814290-454b-47e6-9281-6ae8bd964b01", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c8814290-454b-47e6-9281-6ae8bd964b01", "model": "scripted", "created": 1798370960, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "shqqccccccccccccccccccccccccccccccccccccccccccccipf5ccccccccccccccccccccccccccccccccccccccccccccaaxorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp7zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjewd33333333333333333333333333333333333333333333fxafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f3c5a885-20ac-47c7-98b3-0e77245693fa", "model": "scripted", "created": 1798370962, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f3c5a885-20ac-47c7-98b3-0e77245693fa", "model": "scripted", "created": 1798370962, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f3c5a885-20ac-47c7-98b3-0e77245693fa", "model": "scripted", "created": 1798370962, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "JG"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f3c5a885-20ac-47c7-98b3-0e77245693fa", "model": "scripted", "created": 1798370962, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "H"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f3c5a885-20ac-47c7-98b3-0e77245693fa", "model": "scripted", "created": 1798370962, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9a6ad011-cd9f-44c0-8bb4-fe9296d15c83","object":"chat.completion","created":1798370913,"model":"scripted","choices":[{"index":0,"message":{"content":"aEND日 tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [match-then-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7aa23e7d-4110-4766-87b5-6e2f68730541","object":"chat.completion","created":1798370916,"model":"scripted","choices":[{"index":0,"message":{"content":"a","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [match-then-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fb9f38a6-18e4-4ac5-90d4-3fb3a6ce0d0c", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fb9f38a6-18e4-4ac5-90d4-3fb3a6ce0d0c", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fb9f38a6-18e4-4ac5-90d4-3fb3a6ce0d0c", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fb9f38a6-18e4-4ac5-90d4-3fb3a6ce0d0c", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fb9f38a6-18e4-4ac5-90d4-3fb3a6ce0d0c", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-13c45fd5-3b90-4b93-a9d3-0299dafe14e7", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13c45fd5-3b90-4b93-a9d3-0299dafe14e7", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13c45fd5-3b90-4b93-a9d3-0299dafe14e7", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13c45fd5-3b90-4b93-a9d3-0299dafe14e7", "model": "scripted", "created": 1798370916, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [offsets-in-characters whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-57715f2a-5e1d-4cfa-bd11-7067086c3ba8\",\"object\":\"chat.completion\",\"created\":1798370917,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"é日本\U0001F30A,END tail\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":6,\"total_tokens\":344}}"
- stopcheck:
    cells: [offsets-in-characters whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-008592d0-4604-4167-82ac-28f56ffe2eff\",\"object\":\"chat.completion\",\"created\":1798370918,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"é日本\U0001F30A,\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343}}"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5\u672c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-036ee82a-4c39-4833-bd71-379c40974ce7", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [offsets-in-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-cbd22e25-eaed-402f-b07a-2032bbfe3eaa", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cbd22e25-eaed-402f-b07a-2032bbfe3eaa", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cbd22e25-eaed-402f-b07a-2032bbfe3eaa", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5\u672c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cbd22e25-eaed-402f-b07a-2032bbfe3eaa", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cbd22e25-eaed-402f-b07a-2032bbfe3eaa", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cbd22e25-eaed-402f-b07a-2032bbfe3eaa", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cbd22e25-eaed-402f-b07a-2032bbfe3eaa", "model": "scripted", "created": 1798370918, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [holdback-between-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-31748dc3-2794-4959-aa37-aa8553ca54be","object":"chat.completion","created":1798370919,"model":"scripted","choices":[{"index":0,"message":{"content":"2 × 3 ≈ 六 or so","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-34a60fa5-882e-40fa-bfd2-6babe637bcdd","object":"chat.completion","created":1798370920,"model":"scripted","choices":[{"index":0,"message":{"content":"2 × 3 ≈ 六 or so","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [holdback-between-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u00d7"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u2248"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u516d"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " so"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e60af02-7b75-4c42-bed4-cded24040b74", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u00d7"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u2248"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u516d"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " so"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d139582f-532b-44ab-af74-839c8633b513", "model": "scripted", "created": 1798370920, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a56f8946-b752-4f43-83f0-991418b5a281","object":"chat.completion","created":1798370920,"model":"scripted","choices":[{"index":0,"message":{"content":"a終了 tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [wide-prefix-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-12edf7b4-5cf3-4c12-9527-c4b9439a0e37","object":"chat.completion","created":1798370921,"model":"scripted","choices":[{"index":0,"message":{"content":"a","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [wide-prefix-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7ab7731f-c144-484d-b9f0-9279c4dc5e1c", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ab7731f-c144-484d-b9f0-9279c4dc5e1c", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ab7731f-c144-484d-b9f0-9279c4dc5e1c", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ab7731f-c144-484d-b9f0-9279c4dc5e1c", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u4e86"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ab7731f-c144-484d-b9f0-9279c4dc5e1c", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ab7731f-c144-484d-b9f0-9279c4dc5e1c", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ff8512ee-ea02-41a0-90f4-c8edb756fde0", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ff8512ee-ea02-41a0-90f4-c8edb756fde0", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ff8512ee-ea02-41a0-90f4-c8edb756fde0", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ff8512ee-ea02-41a0-90f4-c8edb756fde0", "model": "scripted", "created": 1798370921, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b8eea55f-1c70-44fd-b17e-5da90e2df3c5","object":"chat.completion","created":1798370922,"model":"scripted","choices":[{"index":0,"message":{"content":"日END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [opens-with-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-31d410d6-2374-4061-9edb-8dc5aad3926a","object":"chat.completion","created":1798370923,"model":"scripted","choices":[{"index":0,"message":{"content":"日","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [opens-with-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b33b053f-5970-4f6b-8631-23ec41e22f25", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b33b053f-5970-4f6b-8631-23ec41e22f25", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b33b053f-5970-4f6b-8631-23ec41e22f25", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b33b053f-5970-4f6b-8631-23ec41e22f25", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b33b053f-5970-4f6b-8631-23ec41e22f25", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7b69eab2-6689-4744-a837-057396d54e37", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7b69eab2-6689-4744-a837-057396d54e37", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7b69eab2-6689-4744-a837-057396d54e37", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7b69eab2-6689-4744-a837-057396d54e37", "model": "scripted", "created": 1798370923, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7f20085c-f355-4b32-a99c-b683c5de7f16","object":"chat.completion","created":1798370923,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello日","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [limit-inside-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b887e0af-0486-454a-97de-f0f2d6118334","object":"chat.completion","created":1798370924,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello日","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [limit-inside-character whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d129ca61-2a01-4a04-bd9e-fc7d7961d34e","object":"chat.completion","created":1798370951,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello日 tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [limit-inside-character whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eb9ed615-e20f-4a29-b4e0-eaa1eab5dcc5","object":"chat.completion","created":1798370951,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello日 tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [limit-inside-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkfvqcccccccccccccccccccccccccccccccccccccccccccnihg5cccccccccccccccccccccccccccccccccccccccccccdm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7v4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxsd3333333333333333333333333333333333333333333m3pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bed196fc-93e9-45a8-bd5d-0293d5da4554","object":"chat.completion","created":1798370952,"model":"scripted","choices":[{"index":0,"message":{"content":"HelloFB","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [limit-inside-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkfvqcccccccccccccccccccccccccccccccccccccccccccnihg5cccccccccccccccccccccccccccccccccccccccccccdm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7v4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxsd3333333333333333333333333333333333333333333m3pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7b4ea9a1-7a63-4b97-a910-142016f4a91e","object":"chat.completion","created":1798370953,"model":"scripted","choices":[{"index":0,"message":{"content":"HelloFB","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [limit-inside-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tv6uqcccccccccccccccccccccccccccccccccccccccccccnsq45cccccccccccccccccccccccccccccccccccccccccccdgcoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr754izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbflt2d3333333333333333333333333333333333333333333mdzwfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ea6e4566-6e5b-4751-8d92-aaca99af9cb9","object":"chat.completion","created":1798370953,"model":"scripted","choices":[{"index":0,"message":{"content":"HelloKG","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [limit-inside-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tv6uqcccccccccccccccccccccccccccccccccccccccccccnsq45cccccccccccccccccccccccccccccccccccccccccccdgcoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr754izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbflt2d3333333333333333333333333333333333333333333mdzwfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b79e2903-271b-4db3-ae98-649c0173d7a8","object":"chat.completion","created":1798370954,"model":"scripted","choices":[{"index":0,"message":{"content":"HelloKG","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [limit-inside-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-aa3f577e-940b-4720-9b6a-c8caf0a76438", "model": "scripted", "created": 1798370924, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aa3f577e-940b-4720-9b6a-c8caf0a76438", "model": "scripted", "created": 1798370924, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aa3f577e-940b-4720-9b6a-c8caf0a76438", "model": "scripted", "created": 1798370924, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aa3f577e-940b-4720-9b6a-c8caf0a76438", "model": "scripted", "created": 1798370924, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5e4071ef-7036-4da1-af90-c95909f1318f", "model": "scripted", "created": 1798370925, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5e4071ef-7036-4da1-af90-c95909f1318f", "model": "scripted", "created": 1798370925, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5e4071ef-7036-4da1-af90-c95909f1318f", "model": "scripted", "created": 1798370925, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5e4071ef-7036-4da1-af90-c95909f1318f", "model": "scripted", "created": 1798370925, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [not-normalised whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e710454f-6b02-43ae-adf8-61795cb15bdb","object":"chat.completion","created":1798370925,"model":"scripted","choices":[{"index":0,"message":{"content":"café and more tea","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [not-normalised whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-55ca8f90-f50b-47d2-997f-48c245564a2f","object":"chat.completion","created":1798370926,"model":"scripted","choices":[{"index":0,"message":{"content":"café and more tea","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [not-normalised stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-1c4a4b3e-f3fe-417c-b7b7-7f5a3e379ead", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1c4a4b3e-f3fe-417c-b7b7-7f5a3e379ead", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1c4a4b3e-f3fe-417c-b7b7-7f5a3e379ead", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u0301"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1c4a4b3e-f3fe-417c-b7b7-7f5a3e379ead", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1c4a4b3e-f3fe-417c-b7b7-7f5a3e379ead", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1c4a4b3e-f3fe-417c-b7b7-7f5a3e379ead", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1c4a4b3e-f3fe-417c-b7b7-7f5a3e379ead", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [not-normalised stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c5419547-1fd9-4bf0-a3f5-85b8ac4d34e8", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5419547-1fd9-4bf0-a3f5-85b8ac4d34e8", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5419547-1fd9-4bf0-a3f5-85b8ac4d34e8", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u0301"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5419547-1fd9-4bf0-a3f5-85b8ac4d34e8", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5419547-1fd9-4bf0-a3f5-85b8ac4d34e8", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5419547-1fd9-4bf0-a3f5-85b8ac4d34e8", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tea"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5419547-1fd9-4bf0-a3f5-85b8ac4d34e8", "model": "scripted", "created": 1798370926, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-84b54141-1cf3-4ec4-a4f9-f87d20fbd13b\",\"object\":\"chat.completion\",\"created\":1798370926,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"a\Lb\Lc tail\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":6,\"total_tokens\":344}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-1cb821a0-3a9c-482b-bf0a-d551b25f0a2b\",\"object\":\"chat.completion\",\"created\":1798370927,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"a\Lb\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-efb38f01-0acc-46c6-9324-de455fb786a2", "model": "scripted", "created": 1798370927, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-dbe7b130-eabe-4720-a98f-8cdfbd8faa11", "model": "scripted", "created": 1798370928, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbe7b130-eabe-4720-a98f-8cdfbd8faa11", "model": "scripted", "created": 1798370928, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbe7b130-eabe-4720-a98f-8cdfbd8faa11", "model": "scripted", "created": 1798370928, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbe7b130-eabe-4720-a98f-8cdfbd8faa11", "model": "scripted", "created": 1798370928, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbe7b130-eabe-4720-a98f-8cdfbd8faa11", "model": "scripted", "created": 1798370928, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbe7b130-eabe-4720-a98f-8cdfbd8faa11", "model": "scripted", "created": 1798370928, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
