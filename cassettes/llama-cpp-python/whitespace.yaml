# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 52
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    space-in-match-token whole:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    space-in-match-token stream:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before whole:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before stream:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before whole:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before stream:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace whole:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace stream:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match whole:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match stream:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-ends-with-space whole:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    stop-ends-with-space stream:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    newline-stop whole:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-stop stream:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-after-punctuation whole:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-after-punctuation stream:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    crlf whole:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
    crlf stream:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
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
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-92810ecf-453e-47a4-9817-ee20c508d5f7","object":"chat.completion","created":1798370708,"model":"scripted","choices":[{"index":0,"message":{"content":"one-two three ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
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
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7540598d-542e-426e-8929-b5311df92a06", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-560e70fa-5c4c-47b4-a2c1-cdb743036d8d","object":"chat.completion","created":1798370708,"model":"scripted","choices":[{"index":0,"message":{"content":"one-two three END four\n","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1bede479-219d-43e9-9494-e4d0a1febf13", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7575e5f1-bd3a-4cc3-95c2-558d58249f27","object":"chat.completion","created":1798370928,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello END of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [space-in-match-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d71fe29b-9b80-41fc-a513-17f504ed8df0","object":"chat.completion","created":1798370929,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [space-in-match-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f0d4d4d5-c334-4509-b3c9-1a532e13627a", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f0d4d4d5-c334-4509-b3c9-1a532e13627a", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f0d4d4d5-c334-4509-b3c9-1a532e13627a", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f0d4d4d5-c334-4509-b3c9-1a532e13627a", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f0d4d4d5-c334-4509-b3c9-1a532e13627a", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f0d4d4d5-c334-4509-b3c9-1a532e13627a", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f0d4d4d5-c334-4509-b3c9-1a532e13627a", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6bc8b881-92ab-4fb6-8643-d5ce9d3f61f9", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6bc8b881-92ab-4fb6-8643-d5ce9d3f61f9", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6bc8b881-92ab-4fb6-8643-d5ce9d3f61f9", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6bc8b881-92ab-4fb6-8643-d5ce9d3f61f9", "model": "scripted", "created": 1798370929, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [run-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-79084b86-73de-48f3-bbfe-be54947cf49c","object":"chat.completion","created":1798370930,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello \t\n END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [run-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-352c503c-b55e-40af-b4b5-f012dea5240d","object":"chat.completion","created":1798370931,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello \t\n ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [run-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3377c00f-33b6-4b8c-b1c6-37b9f62e73ff", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [run-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2eda83a5-2ba3-4d27-b9ac-0029cdf87fa7", "model": "scripted", "created": 1798370931, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a96bf904-dbc6-4236-a036-93a68737fd5e","object":"chat.completion","created":1798370931,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [no-break-space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-994f3657-a1fe-4a4a-ac8b-7b8c1c07d7a9","object":"chat.completion","created":1798370932,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [no-break-space-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0840add3-8ecd-4949-b95c-3a3380486a8b", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0840add3-8ecd-4949-b95c-3a3380486a8b", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0840add3-8ecd-4949-b95c-3a3380486a8b", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u00a0"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0840add3-8ecd-4949-b95c-3a3380486a8b", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0840add3-8ecd-4949-b95c-3a3380486a8b", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0840add3-8ecd-4949-b95c-3a3380486a8b", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f2c9bc01-5032-4d8f-821b-abe434380c6f", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f2c9bc01-5032-4d8f-821b-abe434380c6f", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f2c9bc01-5032-4d8f-821b-abe434380c6f", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u00a0"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f2c9bc01-5032-4d8f-821b-abe434380c6f", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f2c9bc01-5032-4d8f-821b-abe434380c6f", "model": "scripted", "created": 1798370933, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eeb4480a-aca5-4b09-9d56-38b8295bceb4","object":"chat.completion","created":1798370933,"model":"scripted","choices":[{"index":0,"message":{"content":" world END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-97d61bd6-aa31-431f-a3cf-11604115d22f","object":"chat.completion","created":1798370934,"model":"scripted","choices":[{"index":0,"message":{"content":" world ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-1e08afa4-981e-4d0f-a025-e0195bd2d4b9", "model": "scripted", "created": 1798370934, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e08afa4-981e-4d0f-a025-e0195bd2d4b9", "model": "scripted", "created": 1798370934, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " world"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e08afa4-981e-4d0f-a025-e0195bd2d4b9", "model": "scripted", "created": 1798370934, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e08afa4-981e-4d0f-a025-e0195bd2d4b9", "model": "scripted", "created": 1798370934, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e08afa4-981e-4d0f-a025-e0195bd2d4b9", "model": "scripted", "created": 1798370934, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e08afa4-981e-4d0f-a025-e0195bd2d4b9", "model": "scripted", "created": 1798370934, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-718e28da-4633-4c84-a914-9b79a92d3fec", "model": "scripted", "created": 1798370935, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-718e28da-4633-4c84-a914-9b79a92d3fec", "model": "scripted", "created": 1798370935, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " world"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-718e28da-4633-4c84-a914-9b79a92d3fec", "model": "scripted", "created": 1798370935, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-718e28da-4633-4c84-a914-9b79a92d3fec", "model": "scripted", "created": 1798370935, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-718e28da-4633-4c84-a914-9b79a92d3fec", "model": "scripted", "created": 1798370935, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-751e79a0-2584-4a22-8287-b3fac87acfe9","object":"chat.completion","created":1798370936,"model":"scripted","choices":[{"index":0,"message":{"content":"one  two\n\nthree,END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [inner-whitespace whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-87c212d8-d8f2-4aa0-b06b-b2b77fcf3187","object":"chat.completion","created":1798370936,"model":"scripted","choices":[{"index":0,"message":{"content":"one  two\n\nthree,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [inner-whitespace stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "  "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-279b231a-df92-4d21-a681-b1b07a4026a3", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "  "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f5e82d9-fb5e-4ada-9673-396d47f0989a", "model": "scripted", "created": 1798370937, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7bcedcb4-18fe-4357-a185-63db4bbabaff","object":"chat.completion","created":1798370937,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there \n","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [trailing-without-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7054442d-f97c-4bf0-82ce-ae39cf0706bc","object":"chat.completion","created":1798370938,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there \n","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [trailing-without-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7a045fc3-8a37-4f8e-a0d8-aa06cf101b47", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a045fc3-8a37-4f8e-a0d8-aa06cf101b47", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a045fc3-8a37-4f8e-a0d8-aa06cf101b47", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a045fc3-8a37-4f8e-a0d8-aa06cf101b47", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a045fc3-8a37-4f8e-a0d8-aa06cf101b47", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7a045fc3-8a37-4f8e-a0d8-aa06cf101b47", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-1ed38ca9-6015-4de2-b1b3-04c08b3fa249", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1ed38ca9-6015-4de2-b1b3-04c08b3fa249", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1ed38ca9-6015-4de2-b1b3-04c08b3fa249", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1ed38ca9-6015-4de2-b1b3-04c08b3fa249", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1ed38ca9-6015-4de2-b1b3-04c08b3fa249", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1ed38ca9-6015-4de2-b1b3-04c08b3fa249", "model": "scripted", "created": 1798370938, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ef439582-5d9e-4b3f-8d87-bc575a733a34","object":"chat.completion","created":1798370938,"model":"scripted","choices":[{"index":0,"message":{"content":"theEND is END of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d60e953e-fad9-439b-a243-57c6feecb6d3","object":"chat.completion","created":1798370939,"model":"scripted","choices":[{"index":0,"message":{"content":"theEND is","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c5c77f95-1e76-466c-8485-c1d188e32d6e", "model": "scripted", "created": 1798370939, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-35e69e85-0a7a-41ad-ab33-8697eb73d82a", "model": "scripted", "created": 1798370940, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35e69e85-0a7a-41ad-ab33-8697eb73d82a", "model": "scripted", "created": 1798370940, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35e69e85-0a7a-41ad-ab33-8697eb73d82a", "model": "scripted", "created": 1798370940, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35e69e85-0a7a-41ad-ab33-8697eb73d82a", "model": "scripted", "created": 1798370940, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35e69e85-0a7a-41ad-ab33-8697eb73d82a", "model": "scripted", "created": 1798370940, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35e69e85-0a7a-41ad-ab33-8697eb73d82a", "model": "scripted", "created": 1798370940, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0a2e477b-e0d5-4b7c-9909-a18a1112db55","object":"chat.completion","created":1798370940,"model":"scripted","choices":[{"index":0,"message":{"content":"ENDS,END of it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [stop-ends-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eaa5414f-88a1-4d10-8914-9acc9e06152e","object":"chat.completion","created":1798370940,"model":"scripted","choices":[{"index":0,"message":{"content":"ENDS,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [stop-ends-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "S"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5835d39f-7ff0-4818-a3eb-5011f137a6d9", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-9720df06-c5c9-4e78-a076-87bb98b56519", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9720df06-c5c9-4e78-a076-87bb98b56519", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9720df06-c5c9-4e78-a076-87bb98b56519", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "S"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9720df06-c5c9-4e78-a076-87bb98b56519", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9720df06-c5c9-4e78-a076-87bb98b56519", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9720df06-c5c9-4e78-a076-87bb98b56519", "model": "scripted", "created": 1798370941, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [newline-stop whole, blank-line-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6267c70f-7d3f-4ba8-8a32-4441ecd458fa","object":"chat.completion","created":1798370941,"model":"scripted","choices":[{"index":0,"message":{"content":"one\ntwo\n\nthree and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [newline-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5095584e-9353-44ad-b813-07f0980cc6fe","object":"chat.completion","created":1798370942,"model":"scripted","choices":[{"index":0,"message":{"content":"one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [newline-stop stream, blank-line-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6e59e07f-fdb0-4bb6-9199-09440500f96c", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [newline-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f357f6cc-fd97-4ab5-83a0-56108b63cc0f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f357f6cc-fd97-4ab5-83a0-56108b63cc0f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f357f6cc-fd97-4ab5-83a0-56108b63cc0f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f357f6cc-fd97-4ab5-83a0-56108b63cc0f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [blank-line-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cd980fbb-dc9d-4831-891b-cc676b401fbd","object":"chat.completion","created":1798370942,"model":"scripted","choices":[{"index":0,"message":{"content":"one\ntwo","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-abf7b1eb-fa28-4bf9-add0-10817500153f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abf7b1eb-fa28-4bf9-add0-10817500153f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abf7b1eb-fa28-4bf9-add0-10817500153f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abf7b1eb-fa28-4bf9-add0-10817500153f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abf7b1eb-fa28-4bf9-add0-10817500153f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-abf7b1eb-fa28-4bf9-add0-10817500153f", "model": "scripted", "created": 1798370942, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-865c602b-dfab-4fa5-8593-328e70be902d","object":"chat.completion","created":1798370942,"model":"scripted","choices":[{"index":0,"message":{"content":"Why?\nBecause so","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [newline-after-punctuation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a388d4a2-be87-4cce-b556-088a68284c0c","object":"chat.completion","created":1798370943,"model":"scripted","choices":[{"index":0,"message":{"content":"Why?","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [newline-after-punctuation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-55feaadf-6608-45c5-b1ef-3f487497ec4a", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-55feaadf-6608-45c5-b1ef-3f487497ec4a", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Why"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-55feaadf-6608-45c5-b1ef-3f487497ec4a", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "?\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-55feaadf-6608-45c5-b1ef-3f487497ec4a", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Because"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-55feaadf-6608-45c5-b1ef-3f487497ec4a", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " so"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-55feaadf-6608-45c5-b1ef-3f487497ec4a", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d6082a39-6565-46b7-bcab-7655ef873d9c", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d6082a39-6565-46b7-bcab-7655ef873d9c", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Why"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d6082a39-6565-46b7-bcab-7655ef873d9c", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "?"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d6082a39-6565-46b7-bcab-7655ef873d9c", "model": "scripted", "created": 1798370944, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [crlf whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e35aa509-873f-4e80-8d1c-4751566562c3","object":"chat.completion","created":1798370944,"model":"scripted","choices":[{"index":0,"message":{"content":"one\nX,\r\nX tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [crlf whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-221927f8-10ec-4c16-b53c-2f8fba6a20ff","object":"chat.completion","created":1798370945,"model":"scripted","choices":[{"index":0,"message":{"content":"one\nX,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [crlf stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "X"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\r\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "X"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09f9bc59-43db-4109-8cc0-65a0e6e440c9", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [crlf stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-37fceb0b-92b7-4334-bdcc-d6f9ee4a3c0e", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37fceb0b-92b7-4334-bdcc-d6f9ee4a3c0e", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37fceb0b-92b7-4334-bdcc-d6f9ee4a3c0e", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37fceb0b-92b7-4334-bdcc-d6f9ee4a3c0e", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "X"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37fceb0b-92b7-4334-bdcc-d6f9ee4a3c0e", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37fceb0b-92b7-4334-bdcc-d6f9ee4a3c0e", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37fceb0b-92b7-4334-bdcc-d6f9ee4a3c0e", "model": "scripted", "created": 1798370946, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
