# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-mistral, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:09Z', release: 4, like: mistral}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c2f733e']
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c2f733e']
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5bhl7p3y4zs7ooooooooooooooooooooooooooooooooooooooooooooooooooooqytqz6krxbs3uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufhjttd7u5iphlllllllllllllllllllllllllllllllllllllllllllllllllllljx4gkjo3n42rqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq347j34yacvtzggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":1036,"total_tokens":1049,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-1x6K7iGqCBUdsHpg1NSf4HcINrzgzVHJ","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":99.089,"prompt_per_token_ms":0.20643541666666668,"prompt_per_second":4844.130024523408,"predicted_n":13,"predicted_ms":147.836,"predicted_per_token_ms":11.372000000000002,"predicted_per_second":87.93527963418923}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5bhl7p3y4zs7ooooooooooooooooooooooooooooooooooooooooooooooooooooqytqz6krxbs3uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufhjttd7u5iphlllllllllllllllllllllllllllllllllllllllllllllllllllljx4gkjo3n42rqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq347j34yacvtzggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three "}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":1036,"total_tokens":1042,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-WCTFNc7S0JwvExISReSbEV6s0ZKJP6cn","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":7.658,"prompt_per_token_ms":7.658,"prompt_per_second":130.58239749281796,"predicted_n":6,"predicted_ms":28.567,"predicted_per_token_ms":4.761166666666667,"predicted_per_second":210.03255504603214}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5bhl7p3y4zs7ooooooooooooooooooooooooooooooooooooooooooooooooooooqytqz6krxbs3uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufhjttd7u5iphlllllllllllllllllllllllllllllllllllllllllllllllllllljx4gkjo3n42rqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq347j34yacvtzggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-jQfXIUbNnvxqUdfV3qk97Wwti0b6nCk9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":1036,"total_tokens":1049,"prompt_tokens_details":{"cached_tokens":556}},"timings":{"cache_n":556,"prompt_n":480,"prompt_ms":99.122,"prompt_per_token_ms":0.20650416666666666,"prompt_per_second":4842.517301910777,"predicted_n":13,"predicted_ms":164.212,"predicted_per_token_ms":12.631692307692306,"predicted_per_second":79.16595620295716}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5bhl7p3y4zs7ooooooooooooooooooooooooooooooooooooooooooooooooooooqytqz6krxbs3uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufhjttd7u5iphlllllllllllllllllllllllllllllllllllllllllllllllllllljx4gkjo3n42rqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq347j34yacvtzggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-gneqUacOfbiGw8vLknR05pIRHUOdRD1L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":1036,"total_tokens":1042,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.144,"prompt_per_token_ms":3.144,"prompt_per_second":318.06615776081424,"predicted_n":6,"predicted_ms":153.78,"predicted_per_token_ms":25.63,"predicted_per_second":39.01677721420211}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5bhl7p3y4zs7ooooooooooooooooooooooooooooooooooooooooooooooooooooqytqz6krxbs3uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufhjttd7u5iphlllllllllllllllllllllllllllllllllllllllllllllllllllljx4gkjo3n42rqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq347j34yacvtzggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\n"}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":1036,"total_tokens":1045,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-lCLhwFBDzJNBv4RVoUNcLZyTyvcxZ4Qm","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":2.741,"prompt_per_token_ms":2.741,"prompt_per_second":364.83035388544323,"predicted_n":9,"predicted_ms":155.949,"predicted_per_token_ms":17.32766666666667,"predicted_per_second":57.71117480714849}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5bhl7p3y4zs7ooooooooooooooooooooooooooooooooooooooooooooooooooooqytqz6krxbs3uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufhjttd7u5iphlllllllllllllllllllllllllllllllllllllllllllllllllllljx4gkjo3n42rqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq347j34yacvtzggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-Sa64CUaM0j4IUNAg1gP1dzaARsqLTEmE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":1036,"total_tokens":1045,"prompt_tokens_details":{"cached_tokens":556}},"timings":{"cache_n":556,"prompt_n":480,"prompt_ms":93.691,"prompt_per_token_ms":0.19518958333333333,"prompt_per_second":5123.224215773127,"predicted_n":9,"predicted_ms":28.759,"predicted_per_token_ms":3.1954444444444445,"predicted_per_second":312.945512709065}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv67p5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooez6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu6tdzllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllfkjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqc34fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"world END tail"}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-P58vXuaKO3frbXqMlwu96elRRvCvGkom","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":83.669,"prompt_per_token_ms":0.17431041666666666,"prompt_per_second":5736.891799830284,"predicted_n":5,"predicted_ms":22.084,"predicted_per_token_ms":4.4168,"predicted_per_second":226.40825937330195}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv67p5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooez6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu6tdzllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllfkjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqc34fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"world "}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-B4dQepj7X7ca4rgeXUefsbCB1QFfgsXD","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":7.241,"prompt_per_token_ms":7.241,"prompt_per_second":138.10247203424942,"predicted_n":3,"predicted_ms":19.275,"predicted_per_token_ms":6.425,"predicted_per_second":155.64202334630352}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv67p5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooez6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu6tdzllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllfkjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqc34fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-qVKxhDPkUQMpqYJN2HpE3apFIT3GBOGN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"world"}}],"created":1798621992,"id":"chatcmpl-qVKxhDPkUQMpqYJN2HpE3apFIT3GBOGN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621992,"id":"chatcmpl-qVKxhDPkUQMpqYJN2HpE3apFIT3GBOGN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621992,"id":"chatcmpl-qVKxhDPkUQMpqYJN2HpE3apFIT3GBOGN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621992,"id":"chatcmpl-qVKxhDPkUQMpqYJN2HpE3apFIT3GBOGN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-qVKxhDPkUQMpqYJN2HpE3apFIT3GBOGN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-qVKxhDPkUQMpqYJN2HpE3apFIT3GBOGN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.192,"prompt_per_token_ms":3.192,"prompt_per_second":313.2832080200501,"predicted_n":5,"predicted_ms":35.376,"predicted_per_token_ms":7.0752,"predicted_per_second":141.33876074174583}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv67p5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooez6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu6tdzllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllfkjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqc34fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-ZV6G07cpqhau2sqsZg88wvIWwnFYPLPS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"world"}}],"created":1798621992,"id":"chatcmpl-ZV6G07cpqhau2sqsZg88wvIWwnFYPLPS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621992,"id":"chatcmpl-ZV6G07cpqhau2sqsZg88wvIWwnFYPLPS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-ZV6G07cpqhau2sqsZg88wvIWwnFYPLPS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-ZV6G07cpqhau2sqsZg88wvIWwnFYPLPS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":8.757,"prompt_per_token_ms":8.757,"prompt_per_second":114.19435879867535,"predicted_n":3,"predicted_ms":101.781,"predicted_per_token_ms":33.927,"predicted_per_second":29.475049370707694}}

        data: [DONE]

...
