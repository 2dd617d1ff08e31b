# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 36
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    one-character whole:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    one-character stream:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [whole-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-14bda1d4-2069-443d-94f1-65de1eebfde2","object":"chat.completion","created":1798370702,"model":"scripted","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0649fadd-3621-4602-a947-fb4b03700ca8","object":"chat.completion","created":1798370703,"model":"scripted","choices":[{"index":0,"message":{"content":"one-","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [whole-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "STOP"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0b632043-cf4d-4888-9890-cb83f0de91b0", "model": "scripted", "created": 1798370704, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0b632043-cf4d-4888-9890-cb83f0de91b0", "model": "scripted", "created": 1798370704, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0b632043-cf4d-4888-9890-cb83f0de91b0", "model": "scripted", "created": 1798370704, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0b632043-cf4d-4888-9890-cb83f0de91b0", "model": "scripted", "created": 1798370704, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0b632043-cf4d-4888-9890-cb83f0de91b0", "model": "scripted", "created": 1798370704, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb9dc4da-8137-4ca2-85e8-d83c3c4e09d9","object":"chat.completion","created":1798370718,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c632f5ce-67f1-4ea6-b374-f7391b55cbd6","object":"chat.completion","created":1798370719,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fe0c9471-16d8-4189-babe-91d084e902d5", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fe0c9471-16d8-4189-babe-91d084e902d5", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fe0c9471-16d8-4189-babe-91d084e902d5", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-291fb1a4-80dc-48ed-baba-05aa7a38766e","object":"chat.completion","created":1798370719,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,END of the","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a5a0532c-90af-4752-818e-3566f3c2234d", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bd953fec-f9c5-40a9-8ba4-4449dbf783d0","object":"chat.completion","created":1798370719,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5784c97d-49bf-4f2a-9060-d12e8809da05", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5784c97d-49bf-4f2a-9060-d12e8809da05", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5784c97d-49bf-4f2a-9060-d12e8809da05", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5784c97d-49bf-4f2a-9060-d12e8809da05", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ca52618d-cd8d-4483-b7c9-6d43f85f204b","object":"chat.completion","created":1798370719,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello ENDING of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-61dee155-fbb3-4bf4-be6e-54e78773ae90","object":"chat.completion","created":1798370720,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-13f1bcd5-4c1d-46a7-860f-6630bedf463a", "model": "scripted", "created": 1798370720, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13f1bcd5-4c1d-46a7-860f-6630bedf463a", "model": "scripted", "created": 1798370720, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13f1bcd5-4c1d-46a7-860f-6630bedf463a", "model": "scripted", "created": 1798370720, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENDING"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13f1bcd5-4c1d-46a7-860f-6630bedf463a", "model": "scripted", "created": 1798370720, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13f1bcd5-4c1d-46a7-860f-6630bedf463a", "model": "scripted", "created": 1798370720, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13f1bcd5-4c1d-46a7-860f-6630bedf463a", "model": "scripted", "created": 1798370720, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13f1bcd5-4c1d-46a7-860f-6630bedf463a", "model": "scripted", "created": 1798370720, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a379aced-3acb-4c33-9572-10d21115223c", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a379aced-3acb-4c33-9572-10d21115223c", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a379aced-3acb-4c33-9572-10d21115223c", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a379aced-3acb-4c33-9572-10d21115223c", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e0321938-3e46-47e5-8acd-cd09ddccf58c","object":"chat.completion","created":1798370721,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello EN","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0e261711-f849-4055-ad5c-2d8058ad8b43", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e261711-f849-4055-ad5c-2d8058ad8b43", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e261711-f849-4055-ad5c-2d8058ad8b43", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e261711-f849-4055-ad5c-2d8058ad8b43", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9fb35a5c-5b29-407f-8b25-23fd81b660f5","object":"chat.completion","created":1798370721,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello END","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-bfd138e8-a38f-4c63-bc67-b679e3c385e0", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bfd138e8-a38f-4c63-bc67-b679e3c385e0", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bfd138e8-a38f-4c63-bc67-b679e3c385e0", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bfd138e8-a38f-4c63-bc67-b679e3c385e0", "model": "scripted", "created": 1798370721, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb101fda-9536-40ef-bd0a-9802975d6498","object":"chat.completion","created":1798370721,"model":"scripted","choices":[{"index":0,"message":{"content":"one,END two,END three","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5984ea8d-18ca-4263-af3a-c8ed947c332b","object":"chat.completion","created":1798370722,"model":"scripted","choices":[{"index":0,"message":{"content":"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-785d0cbe-bb9e-44c0-aaf7-029911fb5c75", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-e5e6fef0-84fe-4bec-b36b-07eb62d9ab07", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5e6fef0-84fe-4bec-b36b-07eb62d9ab07", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5e6fef0-84fe-4bec-b36b-07eb62d9ab07", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5e6fef0-84fe-4bec-b36b-07eb62d9ab07", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5e6fef0-84fe-4bec-b36b-07eb62d9ab07", "model": "scripted", "created": 1798370722, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bbcc3350-8746-42b4-a9c4-aecc48dda822","object":"chat.completion","created":1798370722,"model":"scripted","choices":[{"index":0,"message":{"content":"one,END,END two","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-93fe86a9-7544-4ebd-8b40-11486353ee24","object":"chat.completion","created":1798370723,"model":"scripted","choices":[{"index":0,"message":{"content":"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-569c2e15-b2a2-4ce3-8b95-0a4c7f86472f", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-569c2e15-b2a2-4ce3-8b95-0a4c7f86472f", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-569c2e15-b2a2-4ce3-8b95-0a4c7f86472f", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ",END,END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-569c2e15-b2a2-4ce3-8b95-0a4c7f86472f", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-569c2e15-b2a2-4ce3-8b95-0a4c7f86472f", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-afdf903e-1f9a-4fec-beca-a9f9fa1d5276", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-afdf903e-1f9a-4fec-beca-a9f9fa1d5276", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-afdf903e-1f9a-4fec-beca-a9f9fa1d5276", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-afdf903e-1f9a-4fec-beca-a9f9fa1d5276", "model": "scripted", "created": 1798370724, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-25d99bce-ad38-4c05-a169-57a5d87288bc","object":"chat.completion","created":1798370724,"model":"scripted","choices":[{"index":0,"message":{"content":"one,END and then a great deal more two","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2ff1c254-4316-42e6-9b60-f8dbaf1691bb","object":"chat.completion","created":1798370725,"model":"scripted","choices":[{"index":0,"message":{"content":"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-97ced333-4b9f-4ef9-9041-c1fa415bc216", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ced333-4b9f-4ef9-9041-c1fa415bc216", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ced333-4b9f-4ef9-9041-c1fa415bc216", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ",END and then a great deal more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ced333-4b9f-4ef9-9041-c1fa415bc216", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-97ced333-4b9f-4ef9-9041-c1fa415bc216", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a533c825-c618-47fb-a8c1-40ec3da1ac6b", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a533c825-c618-47fb-a8c1-40ec3da1ac6b", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a533c825-c618-47fb-a8c1-40ec3da1ac6b", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a533c825-c618-47fb-a8c1-40ec3da1ac6b", "model": "scripted", "created": 1798370725, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-299a48f2-f5b9-4aaf-a3bc-c42bdb6c963e","object":"chat.completion","created":1798370725,"model":"scripted","choices":[{"index":0,"message":{"content":"a b c d e f g h i j k l m n o p q r s t,END u v w x y z","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364}}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d1e68c31-616b-42cb-b27d-f0957f130e5c","object":"chat.completion","created":1798370727,"model":"scripted","choices":[{"index":0,"message":{"content":"a b c d e f g h i j k l m n o p q r s t,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358}}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " d"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " e"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " g"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " h"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " i"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " j"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " k"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " l"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " m"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " o"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " p"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " q"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " r"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " s"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " t,END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " u"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " v"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " w"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " y"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " z"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00f6464d-02f6-48c1-9d49-78bd7a16e09e", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " d"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " e"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " g"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " h"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " i"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " j"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " k"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " l"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " m"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " o"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " p"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " q"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " r"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " s"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " t,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0acab0a4-ce7c-40ec-9734-1754e7f2f41c", "model": "scripted", "created": 1798370727, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
