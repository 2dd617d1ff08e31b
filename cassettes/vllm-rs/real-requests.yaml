# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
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
      string: '{"id":"chatcmpl-43d7250a","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there my friend,END of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":488,"total_tokens":497,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-a6cbc643","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there my friend,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":488,"total_tokens":493,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" friend,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-95f1ee77","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":488,"total_tokens":497,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"re "},"finish_reason":null}]}

        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"my frien"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"d,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-b1c7567f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":488,"total_tokens":493,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
