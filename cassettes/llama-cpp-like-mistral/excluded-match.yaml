# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-mistral, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:09Z', release: 4, like: mistral}
  exchanges: 4
  cells:
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c2f733e']
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c2f733e']
interactions:
- stopcheck:
    cells: [first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvnwpt75ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooda6wyeuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7kdwmallllllllllllllllllllllllllllllllllllllllllllllllllllllllllfdjoalqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmi4e7bggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":1036,"total_tokens":1043,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-0JfM1YpQdWTZyArLFglfndqZHNqvWNkN","timings":{"cache_n":557,"prompt_n":479,"prompt_ms":102.411,"prompt_per_token_ms":0.2138016701461378,"prompt_per_second":4677.231937975413,"predicted_n":7,"predicted_ms":30.668,"predicted_per_token_ms":4.381142857142857,"predicted_per_second":228.2509456110604}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvnwpt75ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooda6wyeuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7kdwmallllllllllllllllllllllllllllllllllllllllllllllllllllllllllfdjoalqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmi4e7bggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":1036,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-qXBXeCCeylPG6udmYfXH9cGrVDZ6oLPO","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":4.908,"prompt_per_token_ms":4.908,"prompt_per_second":203.7489812550937,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvnwpt75ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooda6wyeuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7kdwmallllllllllllllllllllllllllllllllllllllllllllllllllllllllllfdjoalqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmi4e7bggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-zaOa71v21KZ3Oz2UPkrB6y20Rp9pzbOP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":1036,"total_tokens":1043,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":2.862,"prompt_per_token_ms":2.862,"prompt_per_second":349.40600978336823,"predicted_n":7,"predicted_ms":33.445,"predicted_per_token_ms":4.777857142857143,"predicted_per_second":209.2988488563313}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvnwpt75ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooda6wyeuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7kdwmallllllllllllllllllllllllllllllllllllllllllllllllllllllllllfdjoalqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmi4e7bggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-xSZjYBsYmHyDtjWPWkvayPp4rKmy2keu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":90.596,"prompt_per_token_ms":0.18874166666666667,"prompt_per_second":5298.247163230164,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-xSZjYBsYmHyDtjWPWkvayPp4rKmy2keu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-xSZjYBsYmHyDtjWPWkvayPp4rKmy2keu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":1036,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":556}},"timings":{"cache_n":556,"prompt_n":480,"prompt_ms":90.596,"prompt_per_token_ms":0.18874166666666667,"prompt_per_second":5298.247163230164,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

...
