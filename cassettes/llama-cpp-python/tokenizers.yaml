# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 65
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', limit-exceeded]
    held-text-before-fallback-byte whole at-limit:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte whole, at-limit, whole, '{"id":"held-text-before-fallback-byte","emits":["one"," E",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," of"],"stop":["END"]}']
    held-text-before-fallback-byte whole non-ascii:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte whole, non-ascii, whole, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2045"},{"bytes":"43"},{"bytes":"41"},{"bytes":"42"},{"bytes":"206f66"}],"stop":["END"],"max_tokens":3}']
    held-text-before-fallback-byte whole stop-text:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: [held-text-before-fallback-byte whole, stop-text, whole, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2042"},{"bytes":"49"},{"bytes":"47"},{"bytes":"48"},{"bytes":"206f66"}],"stop":["BCA"],"max_tokens":3}']
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', limit-exceeded]
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token whole list-order:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - .
        - "\n"
      varies: [two-stops-in-a-real-token whole, list-order, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":[".","\n"],"echo":false}']
    two-stops-in-a-real-token whole several-stops:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - [.]
      varies: [two-stops-in-a-real-token whole, several-stops, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":["."],"echo":false}']
    two-stops-in-a-real-token whole inside-token:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, inside-token, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole other-tokens:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, other-tokens, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole stop-text:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - [A, B]
      varies: [two-stops-in-a-real-token whole, stop-text, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"4241"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["A","B"],"echo":false}']
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-be763300-a0a7-4953-80de-27bbb4fc6e8b","object":"chat.completion","created":1798370888,"model":"scripted","choices":[{"index":0,"message":{"content":"one END of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b8d320b8-9809-4577-b204-870867fa7062","object":"chat.completion","created":1798370889,"model":"scripted","choices":[{"index":0,"message":{"content":"one ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f672a832-50b0-4e76-ad2d-0fcbbb88f577", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f672a832-50b0-4e76-ad2d-0fcbbb88f577", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f672a832-50b0-4e76-ad2d-0fcbbb88f577", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f672a832-50b0-4e76-ad2d-0fcbbb88f577", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f672a832-50b0-4e76-ad2d-0fcbbb88f577", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f672a832-50b0-4e76-ad2d-0fcbbb88f577", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f335f6c2-c163-449e-94de-be2a94920413", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f335f6c2-c163-449e-94de-be2a94920413", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f335f6c2-c163-449e-94de-be2a94920413", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f335f6c2-c163-449e-94de-be2a94920413", "model": "scripted", "created": 1798370889, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1d518037-65bb-4f5b-a1a0-677eef821a6b","object":"chat.completion","created":1798370889,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4abd4dc1-c57b-45f7-ac7c-8b52c285e842", "model": "scripted", "created": 1798370890, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4abd4dc1-c57b-45f7-ac7c-8b52c285e842", "model": "scripted", "created": 1798370890, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4abd4dc1-c57b-45f7-ac7c-8b52c285e842", "model": "scripted", "created": 1798370890, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4abd4dc1-c57b-45f7-ac7c-8b52c285e842", "model": "scripted", "created": 1798370890, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7e1dc50e-dc85-4012-a765-392e4155ab83","object":"chat.completion","created":1798370890,"model":"scripted","choices":[{"index":0,"message":{"content":"one END of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-670d144f-03c8-470d-aaff-2bed90b85cd3","object":"chat.completion","created":1798370891,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-01054c92-8e23-47d3-941a-7e5547949b81", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01054c92-8e23-47d3-941a-7e5547949b81", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01054c92-8e23-47d3-941a-7e5547949b81", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01054c92-8e23-47d3-941a-7e5547949b81", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01054c92-8e23-47d3-941a-7e5547949b81", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01054c92-8e23-47d3-941a-7e5547949b81", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01054c92-8e23-47d3-941a-7e5547949b81", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fbf49806-1fb8-43b4-afbb-5f207be3aece", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fbf49806-1fb8-43b4-afbb-5f207be3aece", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fbf49806-1fb8-43b4-afbb-5f207be3aece", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fbf49806-1fb8-43b4-afbb-5f207be3aece", "model": "scripted", "created": 1798370891, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c4a8e58e-2aa6-4dad-b990-8cac7e1d26cd","object":"chat.completion","created":1798370892,"model":"scripted","choices":[{"index":0,"message":{"content":"oneEND of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-033a0510-4886-495e-899c-795795a6c5ba","object":"chat.completion","created":1798370893,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8aba7689-baf5-41f0-a07a-6aa2e4b1e3d0", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8aba7689-baf5-41f0-a07a-6aa2e4b1e3d0", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8aba7689-baf5-41f0-a07a-6aa2e4b1e3d0", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8aba7689-baf5-41f0-a07a-6aa2e4b1e3d0", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8aba7689-baf5-41f0-a07a-6aa2e4b1e3d0", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8aba7689-baf5-41f0-a07a-6aa2e4b1e3d0", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ceabd3cc-9028-4d7c-b1a8-2657df7fccd6", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ceabd3cc-9028-4d7c-b1a8-2657df7fccd6", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ceabd3cc-9028-4d7c-b1a8-2657df7fccd6", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ceabd3cc-9028-4d7c-b1a8-2657df7fccd6", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3842679b-c364-4a18-9e95-db034b307015","object":"chat.completion","created":1798370893,"model":"scripted","choices":[{"index":0,"message":{"content":"oneEND of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-708a59a2-9229-4f91-adf0-6d24b59de176", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-708a59a2-9229-4f91-adf0-6d24b59de176", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-708a59a2-9229-4f91-adf0-6d24b59de176", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-708a59a2-9229-4f91-adf0-6d24b59de176", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-708a59a2-9229-4f91-adf0-6d24b59de176", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-708a59a2-9229-4f91-adf0-6d24b59de176", "model": "scripted", "created": 1798370893, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-00252d89-cc17-41fd-86f8-940c169daf71","object":"chat.completion","created":1798370893,"model":"scripted","choices":[{"index":0,"message":{"content":"one END of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ed7c5ab6-df60-4632-a1ab-0e6806fd7bb3", "model": "scripted", "created": 1798370894, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ed7c5ab6-df60-4632-a1ab-0e6806fd7bb3", "model": "scripted", "created": 1798370894, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ed7c5ab6-df60-4632-a1ab-0e6806fd7bb3", "model": "scripted", "created": 1798370894, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ed7c5ab6-df60-4632-a1ab-0e6806fd7bb3", "model": "scripted", "created": 1798370894, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ed7c5ab6-df60-4632-a1ab-0e6806fd7bb3", "model": "scripted", "created": 1798370894, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ed7c5ab6-df60-4632-a1ab-0e6806fd7bb3", "model": "scripted", "created": 1798370894, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-559f4c6a-3208-40d3-b9ea-475601143b8b\",\"object\":\"chat.completion\",\"created\":1798370894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"one\U0001F9A9 of it\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":7,\"total_tokens\":345}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-435be514-ac0c-4476-88e0-4449697e917c","object":"chat.completion","created":1798370895,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fa7c2f40-69aa-4c50-a390-4729c7dce308", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa7c2f40-69aa-4c50-a390-4729c7dce308", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa7c2f40-69aa-4c50-a390-4729c7dce308", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\ud83e\udda9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa7c2f40-69aa-4c50-a390-4729c7dce308", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa7c2f40-69aa-4c50-a390-4729c7dce308", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fa7c2f40-69aa-4c50-a390-4729c7dce308", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fc30f1cb-486a-497b-a4d9-fab7e936eb1f", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc30f1cb-486a-497b-a4d9-fab7e936eb1f", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc30f1cb-486a-497b-a4d9-fab7e936eb1f", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc30f1cb-486a-497b-a4d9-fab7e936eb1f", "model": "scripted", "created": 1798370895, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1999b9d4-a893-4d67-9516-64855251bfcb","object":"chat.completion","created":1798370895,"model":"scripted","choices":[{"index":0,"message":{"content":"one\nUser: of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b6949d3e-fb20-4dbe-9a85-1cecc85e4ed7","object":"chat.completion","created":1798370896,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dbfda095-edf9-4c3d-9df2-cf56d9265067", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-dc3867aa-ff16-4c51-aabb-b37ccce31bbd", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc3867aa-ff16-4c51-aabb-b37ccce31bbd", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc3867aa-ff16-4c51-aabb-b37ccce31bbd", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc3867aa-ff16-4c51-aabb-b37ccce31bbd", "model": "scripted", "created": 1798370896, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6d686ae0-2dba-4027-884c-c706fc86edbd","object":"chat.completion","created":1798370896,"model":"scripted","choices":[{"index":0,"message":{"content":"one,a ✓ of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f8047561-4840-491e-aaa3-1281b00ed10b","object":"chat.completion","created":1798370897,"model":"scripted","choices":[{"index":0,"message":{"content":"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u2713"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bcb481ba-1d25-4dff-b3a9-60edd0ebf57b", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-21f678c1-ee8d-49ab-846f-34e6b1ed138e", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-21f678c1-ee8d-49ab-846f-34e6b1ed138e", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-21f678c1-ee8d-49ab-846f-34e6b1ed138e", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-21f678c1-ee8d-49ab-846f-34e6b1ed138e", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-21f678c1-ee8d-49ab-846f-34e6b1ed138e", "model": "scripted", "created": 1798370897, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6d64d8c1-ce0d-4105-a7ff-2206e3edb845","object":"chat.completion","created":1798370897,"model":"scripted","choices":[{"index":0,"message":{"content":"one E日","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1c01c3a8-830c-42fd-bee8-ec118306335f","object":"chat.completion","created":1798370899,"model":"scripted","choices":[{"index":0,"message":{"content":"one E日","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0ecc917a-fcb6-45d2-b0dc-87228e987e30","object":"chat.completion","created":1798370954,"model":"scripted","choices":[{"index":0,"message":{"content":"one E日 of","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c00b0523-dffb-431e-8349-27d8a74862e3","object":"chat.completion","created":1798370955,"model":"scripted","choices":[{"index":0,"message":{"content":"one E日 of","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-235c112d-4629-4760-babb-2dda1ceff4d9","object":"chat.completion","created":1798370955,"model":"scripted","choices":[{"index":0,"message":{"content":"one EC","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b21b48d6-d575-4eff-b805-9cac1648c6df","object":"chat.completion","created":1798370956,"model":"scripted","choices":[{"index":0,"message":{"content":"one EC","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-46e14601-0430-443c-8bcf-0aa8728ed3e0","object":"chat.completion","created":1798370956,"model":"scripted","choices":[{"index":0,"message":{"content":"one BI","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a72f7573-d894-4c67-a458-474318d69756","object":"chat.completion","created":1798370957,"model":"scripted","choices":[{"index":0,"message":{"content":"one BI","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2a16d52c-b835-4791-9994-0a302a2906c1", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a16d52c-b835-4791-9994-0a302a2906c1", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a16d52c-b835-4791-9994-0a302a2906c1", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a16d52c-b835-4791-9994-0a302a2906c1", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a16d52c-b835-4791-9994-0a302a2906c1", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8a6b70bb-77cf-4ef5-8f29-1a2d05a396ec", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a6b70bb-77cf-4ef5-8f29-1a2d05a396ec", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a6b70bb-77cf-4ef5-8f29-1a2d05a396ec", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a6b70bb-77cf-4ef5-8f29-1a2d05a396ec", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a6b70bb-77cf-4ef5-8f29-1a2d05a396ec", "model": "scripted", "created": 1798370899, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-56d5a4c8-31a4-4b54-bcba-3e9e4a7d6eab","object":"chat.completion","created":1798370899,"model":"scripted","choices":[{"index":0,"message":{"content":"one[INST] of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb0094e1-3cd7-4881-a455-ce28c2008425","object":"chat.completion","created":1798370900,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "["}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "INST"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c72bfc39-8d21-41d6-91b7-814c808cd0d0", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-02df132c-4512-4692-9947-ad5f1562b02c", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-02df132c-4512-4692-9947-ad5f1562b02c", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-02df132c-4512-4692-9947-ad5f1562b02c", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-02df132c-4512-4692-9947-ad5f1562b02c", "model": "scripted", "created": 1798370901, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-45ea2129-e951-4736-9594-d5644371255d","object":"chat.completion","created":1798370901,"model":"scripted","choices":[{"index":0,"message":{"content":"oneEND of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7e5ab5de-3279-47d5-887c-a3d0c1141810","object":"chat.completion","created":1798370902,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-507f5656-dc18-459d-a584-cf1a39a06f0a", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-507f5656-dc18-459d-a584-cf1a39a06f0a", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-507f5656-dc18-459d-a584-cf1a39a06f0a", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-507f5656-dc18-459d-a584-cf1a39a06f0a", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-507f5656-dc18-459d-a584-cf1a39a06f0a", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-507f5656-dc18-459d-a584-cf1a39a06f0a", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-507f5656-dc18-459d-a584-cf1a39a06f0a", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2f2d3cbb-34b0-416f-bb6b-1972d91ca3e8", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f2d3cbb-34b0-416f-bb6b-1972d91ca3e8", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f2d3cbb-34b0-416f-bb6b-1972d91ca3e8", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f2d3cbb-34b0-416f-bb6b-1972d91ca3e8", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f2d3cbb-34b0-416f-bb6b-1972d91ca3e8", "model": "scripted", "created": 1798370903, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole, two-stops-in-a-real-token whole list-order, two-stops-in-a-real-token whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6e72c102-e47d-4b7e-bf5e-9c4cc5cfdff1","object":"chat.completion","created":1798370903,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done.\nNext one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-efe50ba5-7dc1-452f-b088-06f97cc96b00","object":"chat.completion","created":1798370904,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done.","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c687512d-b703-48be-bbe4-39985a6ed983","object":"chat.completion","created":1798370904,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c3142bf0-c9d2-42e9-b343-2f9371d0a53d","object":"chat.completion","created":1798370968,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3b7f66da-a408-47d5-8990-d13f20940177","object":"chat.completion","created":1798370969,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token, two-stops-in-a-real-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cc8aa776-9e7c-47ae-a8d4-f9e75c667bc7","object":"chat.completion","created":1798370969,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done.\nNext one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a4dc832d-e421-4ca1-a2fa-a9e76b46f4be","object":"chat.completion","created":1798370970,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fb34e225-0142-4d1d-a753-8fc5faaf3931","object":"chat.completion","created":1798370971,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ac71a2de-87f5-4191-9569-9feebb0f5d36","object":"chat.completion","created":1798370971,"model":"scripted","choices":[{"index":0,"message":{"content":"It is doneBANext one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["A", "B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8b048a5f-18aa-4b49-92c7-0298fb4dc166","object":"chat.completion","created":1798370972,"model":"scripted","choices":[{"index":0,"message":{"content":"It is doneB","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B", "A"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-31e46a5a-4566-47e1-846d-32d8d1ac4639","object":"chat.completion","created":1798370972,"model":"scripted","choices":[{"index":0,"message":{"content":"It is done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " done"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ".\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Next"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-edf60075-ae16-4ece-9060-c1a7f8133dd5", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6d6c63a0-dc6c-499c-bc6d-8d31a2c711dd", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d6c63a0-dc6c-499c-bc6d-8d31a2c711dd", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d6c63a0-dc6c-499c-bc6d-8d31a2c711dd", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d6c63a0-dc6c-499c-bc6d-8d31a2c711dd", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " done"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d6c63a0-dc6c-499c-bc6d-8d31a2c711dd", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d6c63a0-dc6c-499c-bc6d-8d31a2c711dd", "model": "scripted", "created": 1798370904, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-149e8dac-466b-4a46-9f07-6147cbb77861","object":"chat.completion","created":1798370905,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there\nUser: Hi again","role":"assistant"},"logprobs":{"content":[{"token":"Hello","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"Hello","logprob":0.0,"bytes":null}]},{"token":" there","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" there","logprob":0.0,"bytes":null}]},{"token":"\n","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"\n","logprob":0.0,"bytes":null}]},{"token":"User","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"User","logprob":0.0,"bytes":null}]},{"token":":","logprob":0.0,"bytes":null,"top_logprobs":[{"token":":","logprob":0.0,"bytes":null}]},{"token":" Hi","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" Hi","logprob":0.0,"bytes":null}]},{"token":" again","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" again","logprob":0.0,"bytes":null}]}],"refusal":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e7f33ef0-b66b-4836-8798-dca94859155d","object":"chat.completion","created":1798370906,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there","role":"assistant"},"logprobs":{"content":[{"token":"Hello","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"Hello","logprob":0.0,"bytes":null}]},{"token":" there","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" there","logprob":0.0,"bytes":null}]},{"token":"\n","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"\n","logprob":0.0,"bytes":null}]},{"token":"User","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"User","logprob":0.0,"bytes":null}]},{"token":":","logprob":0.0,"bytes":null,"top_logprobs":[{"token":":","logprob":0.0,"bytes":null}]}],"refusal":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": {"content": [{"token": "Hello", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "Hello", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": {"content": [{"token": " there", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " there", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": {"content": [{"token": "\n", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "\n", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User"}, "logprobs": {"content": [{"token": "User", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "User", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": {"content": [{"token": ":", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": ":", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Hi"}, "logprobs": {"content": [{"token": " Hi", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " Hi", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " again"}, "logprobs": {"content": [{"token": " again", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " again", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-5db28980-2d17-4ff3-b6ad-fc47734f270d", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-52ad5ad0-f0ac-445b-94e6-5a3c3decfd70", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52ad5ad0-f0ac-445b-94e6-5a3c3decfd70", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": {"content": [{"token": "Hello", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "Hello", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-52ad5ad0-f0ac-445b-94e6-5a3c3decfd70", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": {"content": [{"token": " there", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " there", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-52ad5ad0-f0ac-445b-94e6-5a3c3decfd70", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": {"content": [{"token": "\n", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "\n", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-52ad5ad0-f0ac-445b-94e6-5a3c3decfd70", "model": "scripted", "created": 1798370906, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
