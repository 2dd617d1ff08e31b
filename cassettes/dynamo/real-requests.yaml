# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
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
      string: '{"id":"chatcmpl-d6d60254-bc1a-4b66-8822-b2e8921f5c44","choices":[{"index":0,"message":{"content":"Hello there my friend,END of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":488,"completion_tokens":9,"total_tokens":497,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-e842d7b2-ab7d-43f4-8b4a-8b589da2d144","choices":[{"index":0,"message":{"content":"Hello there my friend,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":488,"completion_tokens":5,"total_tokens":493,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":" friend,"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88f2c207-e32c-4511-95e0-020631e3b2f0","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":488,"completion_tokens":9,"total_tokens":497,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0a6566f0-2a36-4b22-beee-084eae805811","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0a6566f0-2a36-4b22-beee-084eae805811","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0a6566f0-2a36-4b22-beee-084eae805811","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0a6566f0-2a36-4b22-beee-084eae805811","choices":[{"index":0,"delta":{"content":" friend,"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0a6566f0-2a36-4b22-beee-084eae805811","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0a6566f0-2a36-4b22-beee-084eae805811","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":488,"completion_tokens":5,"total_tokens":493,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
