# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-26T08:43:57Z', edition: 2}
  exchanges: 6
  cells:
    in-earlier-messages whole:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 17}
    in-earlier-messages stream:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 15, match-returned: 18}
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"650591c7-2ef7-472d-bf66-5d1aaac2d703","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there my friend,END of the text","role":"assistant"}}],"created":1798274828,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":488,"total_tokens":497}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c7bc4b44-2509-4664-8a9b-3b042aa8370e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there my friend,END","role":"assistant"}}],"created":1798274828,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":488,"total_tokens":493}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":" there"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":" my"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":" friend,"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{"content":" text"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"354eb66c-bb4c-4dc6-bcdf-a0351352edf6","choices":[],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":488,"total_tokens":497}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[{"delta":{"content":" there"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[{"delta":{"content":" my"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[{"delta":{"content":" friend,"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c05911a-4a3e-41c3-bd26-ab1ecb9110a0","choices":[],"created":1798274829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":488,"total_tokens":493}}

- stopcheck:
    cells: [in-earlier-messages stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":" there"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":" my"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":" friend,"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":" the"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{"content":" text"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af723296-2474-4779-a93b-728260eda2fd","choices":[],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":488,"total_tokens":497}}

- stopcheck:
    cells: [in-earlier-messages stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[{"delta":{"content":" there"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[{"delta":{"content":" my"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[{"delta":{"content":" friend,"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb94e3e4-a690-4a8e-99ba-8ee29900491c","choices":[],"created":1798274830,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":488,"total_tokens":493}}

...
