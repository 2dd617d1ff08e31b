# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:24:35Z', release: 4, like: cohere}
  exchanges: 4
  cells:
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
interactions:
- stopcheck:
    cells: [middle-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vtc65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnat75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdbwyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27nwmaugggggggggggggggggggggggggggggggggggggggggggggggggggggggggef3oallgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmke7brfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello ENDING of the text"}}],"created":1798622679,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2416}},"id":"chatcmpl-RmtLA2DDgYdwbW3bXJwHKLIVa6twGnkI","timings":{"cache_n":2416,"prompt_n":478,"prompt_ms":189.708,"prompt_per_token_ms":0.3968786610878661,"prompt_per_second":2519.6617960233625,"predicted_n":8,"predicted_ms":298.914,"predicted_per_token_ms":37.36425,"predicted_per_second":26.76355072027406}}'
- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vtc65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnat75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdbwyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27nwmaugggggggggggggggggggggggggggggggggggggggggggggggggggggggggef3oallgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmke7brfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798622679,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-JIZcBPm7NIMCN6uNjqwlwBzibVyJQGbM","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":16.119,"prompt_per_token_ms":16.119,"prompt_per_second":62.03858800173708,"predicted_n":3,"predicted_ms":27.085,"predicted_per_token_ms":9.028333333333334,"predicted_per_second":110.76241462063874}}'
- stopcheck:
    cells: [middle-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vtc65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnat75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdbwyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27nwmaugggggggggggggggggggggggggggggggggggggggggggggggggggggggggef3oallgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmke7brfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622679,"id":"chatcmpl-6Pxo7440gEhnR7kij4tmO4Uu45OGO1Au","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":16.941,"prompt_per_token_ms":16.941,"prompt_per_second":59.02839265686796,"predicted_n":8,"predicted_ms":105.421,"predicted_per_token_ms":13.177625,"predicted_per_second":75.88620863015908}}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vtc65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnat75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdbwyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27nwmaugggggggggggggggggggggggggggggggggggggggggggggggggggggggggef3oallgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmke7brfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622679,"id":"chatcmpl-a1qtG3BSxEszTQDmJKViUwaaFNJcH7Nh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798622679,"id":"chatcmpl-a1qtG3BSxEszTQDmJKViUwaaFNJcH7Nh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798622679,"id":"chatcmpl-a1qtG3BSxEszTQDmJKViUwaaFNJcH7Nh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":16.638,"prompt_per_token_ms":16.638,"prompt_per_second":60.10337780983291,"predicted_n":3,"predicted_ms":32.855,"predicted_per_token_ms":10.951666666666666,"predicted_per_second":91.31030284583778}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622679,"id":"chatcmpl-a1qtG3BSxEszTQDmJKViUwaaFNJcH7Nh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622679,"id":"chatcmpl-a1qtG3BSxEszTQDmJKViUwaaFNJcH7Nh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":16.638,"prompt_per_token_ms":16.638,"prompt_per_second":60.10337780983291,"predicted_n":3,"predicted_ms":32.855,"predicted_per_token_ms":10.951666666666666,"predicted_per_second":91.31030284583778}}

        data: [DONE]

...
