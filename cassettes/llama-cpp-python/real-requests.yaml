# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 4
  cells:
    in-earlier-messages whole:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
    in-earlier-messages stream:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [in-earlier-messages whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-62acb3a2-0d47-422e-afa7-ad3d3452b250","object":"chat.completion","created":1798370850,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there my friend,END of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":8,"total_tokens":496}}'
- stopcheck:
    cells: [in-earlier-messages whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b6945a4f-6def-40f0-b655-7a1476f1b355","object":"chat.completion","created":1798370852,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello there my friend,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":488,"completion_tokens":5,"total_tokens":493}}'
- stopcheck:
    cells: [in-earlier-messages stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " my"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " friend,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-66d2a989-da1b-4c3b-810c-77131ec79826", "model": "scripted", "created": 1798370852, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [in-earlier-messages stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7506cd2d-b8bf-49c6-960d-0ac8862aa5ea", "model": "scripted", "created": 1798370853, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7506cd2d-b8bf-49c6-960d-0ac8862aa5ea", "model": "scripted", "created": 1798370853, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7506cd2d-b8bf-49c6-960d-0ac8862aa5ea", "model": "scripted", "created": 1798370853, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7506cd2d-b8bf-49c6-960d-0ac8862aa5ea", "model": "scripted", "created": 1798370853, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " my"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7506cd2d-b8bf-49c6-960d-0ac8862aa5ea", "model": "scripted", "created": 1798370853, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " friend,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7506cd2d-b8bf-49c6-960d-0ac8862aa5ea", "model": "scripted", "created": 1798370853, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7506cd2d-b8bf-49c6-960d-0ac8862aa5ea", "model": "scripted", "created": 1798370853, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
