# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-cohere, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:20:26Z', release: 4, like: cohere}
  exchanges: 22
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {marker-leaked: 6}
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
interactions:
- stopcheck:
    cells: [in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5m2eckivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7glwpstpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3uva6t6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw3ckdm627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggfdadjhrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggru6i4gfsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"I say,END soon"}}],"created":1798611716,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":2894,"total_tokens":2908,"prompt_tokens_details":{"cached_tokens":2414}},"id":"chatcmpl-S14w5YosiqNMmp43jo7LIa2dIePzHccb","timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":509.673,"prompt_per_token_ms":1.06181875,"prompt_per_second":941.7803179685799,"predicted_n":14,"predicted_ms":980.317,"predicted_per_token_ms":70.02264285714286,"predicted_per_second":14.281094788726504}}'
- stopcheck:
    cells: [in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5m2eckivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7glwpstpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3uva6t6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw3ckdm627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggfdadjhrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggru6i4gfsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I say,"}}],"created":1798611716,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-FB6VS5D15K0UQqbcxb8A4adEn1H63XhN","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":17.14,"prompt_per_token_ms":17.14,"prompt_per_second":58.343057176196034,"predicted_n":5,"predicted_ms":147.267,"predicted_per_token_ms":29.4534,"predicted_per_second":33.951937637080945}}'
- stopcheck:
    cells: [in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5m2eckivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7glwpstpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3uva6t6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw3ckdm627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggfdadjhrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggru6i4gfsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" soon"}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611717,"id":"chatcmpl-vMkkheselwTGwS7AOopy2YundSLZGJOO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":2894,"total_tokens":2908,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":29.728,"prompt_per_token_ms":29.728,"prompt_per_second":33.63832077502691,"predicted_n":14,"predicted_ms":717.578,"predicted_per_token_ms":51.25557142857143,"predicted_per_second":19.510074166153366}}

        data: [DONE]

- stopcheck:
    cells: [in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5m2eckivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7glwpstpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3uva6t6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw3ckdm627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggfdadjhrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggru6i4gfsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611717,"id":"chatcmpl-zaqGCgUp5hFc46rQzitotoRWR6LyBA1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611717,"id":"chatcmpl-zaqGCgUp5hFc46rQzitotoRWR6LyBA1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611717,"id":"chatcmpl-zaqGCgUp5hFc46rQzitotoRWR6LyBA1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611717,"id":"chatcmpl-zaqGCgUp5hFc46rQzitotoRWR6LyBA1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611717,"id":"chatcmpl-zaqGCgUp5hFc46rQzitotoRWR6LyBA1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611717,"id":"chatcmpl-zaqGCgUp5hFc46rQzitotoRWR6LyBA1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":22.764,"prompt_per_token_ms":22.764,"prompt_per_second":43.92901071867862,"predicted_n":5,"predicted_ms":100.081,"predicted_per_token_ms":20.0162,"predicted_per_second":49.95953277844946}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning whole, unused-stop-with-reasoning whole, false-start-on-closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611717,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2414}},"id":"chatcmpl-yGmJHLQGgYUkcsRWX1QsimxHpp7HFEut","timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":445.309,"prompt_per_token_ms":0.9277270833333334,"prompt_per_second":1077.9032087831147,"predicted_n":12,"predicted_ms":245.218,"predicted_per_token_ms":20.434833333333334,"predicted_per_second":48.93604874030454}}'
- stopcheck:
    cells: [after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see"}}],"created":1798611718,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-0GeLpl5Ntp9Dgd38oGVLx70egv73pVu3","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":12.119,"prompt_per_token_ms":12.119,"prompt_per_second":82.51505899826718,"predicted_n":5,"predicted_ms":452.801,"predicted_per_token_ms":90.5602,"predicted_per_second":11.042378439976943}}'
- stopcheck:
    cells: [after-reasoning stream, unused-stop-with-reasoning stream, false-start-on-closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611718,"id":"chatcmpl-UEm7vOB3oVzM6jzVNrRsF3MKHwP75hce","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":20.879,"prompt_per_token_ms":20.879,"prompt_per_second":47.895014129029164,"predicted_n":12,"predicted_ms":211.213,"predicted_per_token_ms":17.60108333333333,"predicted_per_second":56.8146847021727}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611718,"id":"chatcmpl-fGmzeIbTJQvprCHZLPuG4UYRKciv9nxW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611718,"id":"chatcmpl-fGmzeIbTJQvprCHZLPuG4UYRKciv9nxW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611718,"id":"chatcmpl-fGmzeIbTJQvprCHZLPuG4UYRKciv9nxW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611718,"id":"chatcmpl-fGmzeIbTJQvprCHZLPuG4UYRKciv9nxW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611718,"id":"chatcmpl-fGmzeIbTJQvprCHZLPuG4UYRKciv9nxW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611718,"id":"chatcmpl-fGmzeIbTJQvprCHZLPuG4UYRKciv9nxW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":33.918,"prompt_per_token_ms":33.918,"prompt_per_second":29.482870452267232,"predicted_n":5,"predicted_ms":125.427,"predicted_per_token_ms":25.0854,"predicted_per_second":39.86382517320832}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611718,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-kZqFbhjIBlo8yC57X0aUhNmrhFHDKgKx","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":371.015,"prompt_per_token_ms":0.7745615866388309,"prompt_per_second":1291.0529223885826,"predicted_n":12,"predicted_ms":249.251,"predicted_per_token_ms":20.77091666666667,"predicted_per_second":48.14424014346983}}'
- stopcheck:
    cells: [unused-stop-with-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611718,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611718,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611718,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611718,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611718,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611718,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611719,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611719,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611719,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611719,"id":"chatcmpl-dieWDqFT8irlI6a4OuScB9xv2RDvuxO4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":14.849,"prompt_per_token_ms":14.849,"prompt_per_second":67.34460233012324,"predicted_n":12,"predicted_ms":326.938,"predicted_per_token_ms":27.244833333333332,"predicted_per_second":36.70420691384911}}

        data: [DONE]

- stopcheck:
    cells: [false-start-on-closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611720,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-Mipxg5DKUJG9ZxexSqWfxkewsGXUCNX0","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":31.145,"prompt_per_token_ms":31.145,"prompt_per_second":32.10788248515011,"predicted_n":12,"predicted_ms":1304.122,"predicted_per_token_ms":108.67683333333333,"predicted_per_second":9.201593102485809}}'
- stopcheck:
    cells: [false-start-on-closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xivtecq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h6tpnwp5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izl6qda6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62627kdzugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwcrefdjdlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7fsmi4frfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611720,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611720,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611720,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611720,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611720,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611720,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611720,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611721,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611721,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611721,"id":"chatcmpl-niNnBncv3U0TVVvTy4J4UbiEiIPvuiIZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":60.548,"prompt_per_token_ms":60.548,"prompt_per_second":16.515822157627007,"predicted_n":12,"predicted_ms":659.397,"predicted_per_token_ms":54.94975,"predicted_per_second":18.198444942879632}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments whole, unused-stop-with-tool-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5necwwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wpceykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6exrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkds7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdjmb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3i4vaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"0"}]}}],"created":1798611722,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":5730}},"id":"chatcmpl-WmiCSwrbw2teEe0u0tjwEzK2mTamTI2o","timings":{"cache_n":5730,"prompt_n":447,"prompt_ms":998.214,"prompt_per_token_ms":2.2331409395973156,"prompt_per_second":447.7997703899164,"predicted_n":40,"predicted_ms":1802.537,"predicted_per_token_ms":45.063425,"predicted_per_second":22.19094531762732}}'
- stopcheck:
    cells: [in-tool-arguments whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5necwwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wpceykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6exrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkds7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdjmb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3i4vaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_THINKING|><|"}}],"created":1798611727,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":6177,"total_tokens":6179,"prompt_tokens_details":{"cached_tokens":733}},"id":"chatcmpl-Ajkk9BOqlOravYSiGIDin37JYtZpa4UL","timings":{"cache_n":733,"prompt_n":5444,"prompt_ms":5678.209,"prompt_per_token_ms":1.0430214915503306,"prompt_per_second":958.7530152553385,"predicted_n":2,"predicted_ms":77.056,"predicted_per_token_ms":38.528,"predicted_per_second":25.95514950166113}}'
- stopcheck:
    cells: [in-tool-arguments stream, unused-stop-with-tool-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5necwwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wpceykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6exrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkds7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdjmb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3i4vaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611728,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611729,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611729,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611729,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611729,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611730,"id":"chatcmpl-akVxbmvRs0IkeQV1oONPeMzuay2V1Eoz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":95.13,"prompt_per_token_ms":95.13,"prompt_per_second":10.511931041732367,"predicted_n":40,"predicted_ms":2329.413,"predicted_per_token_ms":58.235325,"predicted_per_second":17.171708065508348}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5necwwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wpceykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6exrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkds7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdjmb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3i4vaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611730,"id":"chatcmpl-1bx4pRWC1FBiLZlw9jLNocNyNC2eSgJV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611730,"id":"chatcmpl-1bx4pRWC1FBiLZlw9jLNocNyNC2eSgJV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611730,"id":"chatcmpl-1bx4pRWC1FBiLZlw9jLNocNyNC2eSgJV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":6177,"total_tokens":6179,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":63.038,"prompt_per_token_ms":63.038,"prompt_per_second":15.863447444398618,"predicted_n":2,"predicted_ms":79.157,"predicted_per_token_ms":39.5785,"predicted_per_second":25.266243035991764}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-tool-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5necwwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wpceykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6exrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkds7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdjmb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3i4vaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"0"}]}}],"created":1798611730,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":6176}},"id":"chatcmpl-ncn7ZbSmTkX3a2FPZgJ3anGs81IJyMGa","timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":35.049,"prompt_per_token_ms":35.049,"prompt_per_second":28.53148449313818,"predicted_n":40,"predicted_ms":8034.388,"predicted_per_token_ms":200.8597,"predicted_per_second":4.97859949009184}}'
- stopcheck:
    cells: [unused-stop-with-tool-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5necwwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wpceykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6exrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkds7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdjmb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3i4vaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611730,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611731,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611732,"id":"chatcmpl-vVVmsIfEGR2MR322DbWxV3pAEbcqEvVQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":32.753,"prompt_per_token_ms":32.753,"prompt_per_second":30.53155436143254,"predicted_n":40,"predicted_ms":2317.778,"predicted_per_token_ms":57.944449999999996,"predicted_per_second":17.257908220718292}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "vwdccnecwq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpmvxi5wpc5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnudsqa6erdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27m74fkdsvugggggggggggggggggggggggggggggggggggggggggggggggggggggebegcjdjm7lgggggggggggggggggggggggggggggggggggggggggggggggggggggsbmtg3i4vdrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}"}}],"created":1798611731,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2414}},"id":"chatcmpl-TUIrNtwBVRBx7s0EXNTFdhmc2mpSgbdv","timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":489.199,"prompt_per_token_ms":1.0191645833333334,"prompt_per_second":981.1957914877175,"predicted_n":12,"predicted_ms":545.608,"predicted_per_token_ms":45.46733333333333,"predicted_per_second":21.99381240744271}}'
- stopcheck:
    cells: [in-json-output whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "vwdccnecwq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpmvxi5wpc5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnudsqa6erdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27m74fkdsvugggggggggggggggggggggggggggggggggggggggggggggggggggggebegcjdjm7lgggggggggggggggggggggggggggggggggggggggggggggggggggggsbmtg3i4vdrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,"}}],"created":1798611732,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-u1ciPnLHOl5yfSYpA0NuDovZDB8qLNqn","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":86.053,"prompt_per_token_ms":86.053,"prompt_per_second":11.620745354607045,"predicted_n":8,"predicted_ms":370.713,"predicted_per_token_ms":46.339125,"predicted_per_second":21.58003630841109}}'
- stopcheck:
    cells: [in-json-output stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vwdccnecwq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpmvxi5wpc5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnudsqa6erdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27m74fkdsvugggggggggggggggggggggggggggggggggggggggggggggggggggggebegcjdjm7lgggggggggggggggggggggggggggggggggggggggggggggggggggggsbmtg3i4vdrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}"}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611732,"id":"chatcmpl-MMBV1Icoze0hk1XVy3pxHihoHmoXRTUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":51.917,"prompt_per_token_ms":51.917,"prompt_per_second":19.26151356973631,"predicted_n":12,"predicted_ms":427.636,"predicted_per_token_ms":35.63633333333333,"predicted_per_second":28.06124835140166}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vwdccnecwq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpmvxi5wpc5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnudsqa6erdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27m74fkdsvugggggggggggggggggggggggggggggggggggggggggggggggggggggebegcjdjm7lgggggggggggggggggggggggggggggggggggggggggggggggggggggsbmtg3i4vdrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611732,"id":"chatcmpl-DcGqpqcOMfrRjAZTfAwTrlnU3rdVuL95","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":21.143,"prompt_per_token_ms":21.143,"prompt_per_second":47.29697772312349,"predicted_n":8,"predicted_ms":99.101,"predicted_per_token_ms":12.387625,"predicted_per_second":80.72572426110736}}

        data: [DONE]

...
