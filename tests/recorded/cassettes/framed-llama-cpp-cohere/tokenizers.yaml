# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:24:35Z', release: 4, like: cohere}
  exchanges: 11
  cells:
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    held-text-before-fallback-byte stream 0 counter-test:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - ['#']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: counter-test, mode: stream}
    held-text-before-fallback-byte stream 0 at-limit:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"held-text-before-fallback-byte","emits":["one"," E",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," of"],"stop":["END"]}'}
    held-text-before-fallback-byte stream 0 non-ascii:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2045"},{"bytes":"43"},{"bytes":"41"},{"bytes":"42"},{"bytes":"206f66"}],"stop":["END"],"max_tokens":3}'}
    held-text-before-fallback-byte stream 0 stop-text:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [BCA]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2042"},{"bytes":"49"},{"bytes":"47"},{"bytes":"48"},{"bytes":"206f66"}],"stop":["BCA"],"max_tokens":3}'}
interactions:
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vnyhs663zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sxzjtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiln2wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyvvfwuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrdasolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vfvuerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798622680,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-1cZrmQnjshscmAoHwWtCohpa5xhRMebw","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":395.873,"prompt_per_token_ms":0.8264572025052191,"prompt_per_second":1209.9840100234167,"predicted_n":4,"predicted_ms":50.104,"predicted_per_token_ms":12.526,"predicted_per_second":79.83394539358135}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vnyhs663zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sxzjtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiln2wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyvvfwuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrdasolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vfvuerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798622680,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-4HQHi9Te2Ix6QIsht2DM9ROYxfrWdASO","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":8.875,"prompt_per_token_ms":8.875,"prompt_per_second":112.67605633802818,"predicted_n":4,"predicted_ms":25.64,"predicted_per_token_ms":6.41,"predicted_per_second":156.00624024961}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnyhs663zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sxzjtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiln2wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyvvfwuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrdasolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vfvuerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622680,"id":"chatcmpl-ygEXCxCqMSKS9YuaUBlVbrUuJmZ417ay","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622680,"id":"chatcmpl-ygEXCxCqMSKS9YuaUBlVbrUuJmZ417ay","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798622680,"id":"chatcmpl-ygEXCxCqMSKS9YuaUBlVbrUuJmZ417ay","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798622680,"id":"chatcmpl-ygEXCxCqMSKS9YuaUBlVbrUuJmZ417ay","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622680,"id":"chatcmpl-ygEXCxCqMSKS9YuaUBlVbrUuJmZ417ay","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":17.454,"prompt_per_token_ms":17.454,"prompt_per_second":57.293457087200636,"predicted_n":4,"predicted_ms":53.128,"predicted_per_token_ms":13.282,"predicted_per_second":75.28986598403854}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnyhs663zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sxzjtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiln2wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyvvfwuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrdasolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vfvuerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622680,"id":"chatcmpl-tk3fULj3jd4dZn5efcB6CKuF13xGdMov","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622680,"id":"chatcmpl-tk3fULj3jd4dZn5efcB6CKuF13xGdMov","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798622680,"id":"chatcmpl-tk3fULj3jd4dZn5efcB6CKuF13xGdMov","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622680,"id":"chatcmpl-tk3fULj3jd4dZn5efcB6CKuF13xGdMov","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":9.298,"prompt_per_token_ms":9.298,"prompt_per_second":107.55001075500107,"predicted_n":4,"predicted_ms":36.97,"predicted_per_token_ms":9.2425,"predicted_per_second":108.19583446037328}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnyhs663zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sxzjtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiln2wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyvvfwuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrdasolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vfvuerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622680,"id":"chatcmpl-dJOw7PJgxyl0dUrrzMzXBbYXdfqTQwU0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622680,"id":"chatcmpl-dJOw7PJgxyl0dUrrzMzXBbYXdfqTQwU0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798622680,"id":"chatcmpl-dJOw7PJgxyl0dUrrzMzXBbYXdfqTQwU0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798622680,"id":"chatcmpl-dJOw7PJgxyl0dUrrzMzXBbYXdfqTQwU0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622680,"id":"chatcmpl-dJOw7PJgxyl0dUrrzMzXBbYXdfqTQwU0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":17.258,"prompt_per_token_ms":17.258,"prompt_per_second":57.944141847259246,"predicted_n":4,"predicted_ms":34.003,"predicted_per_token_ms":8.50075,"predicted_per_second":117.63667911654854}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnyhs663zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sxzjtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiln2wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyvvfwuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrdasolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vfvuerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622681,"id":"chatcmpl-icr78oth2DfrtInSf1ypMFwUsUU0crMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622681,"id":"chatcmpl-icr78oth2DfrtInSf1ypMFwUsUU0crMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798622681,"id":"chatcmpl-icr78oth2DfrtInSf1ypMFwUsUU0crMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798622681,"id":"chatcmpl-icr78oth2DfrtInSf1ypMFwUsUU0crMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798622681,"id":"chatcmpl-icr78oth2DfrtInSf1ypMFwUsUU0crMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622681,"id":"chatcmpl-icr78oth2DfrtInSf1ypMFwUsUU0crMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622681,"id":"chatcmpl-icr78oth2DfrtInSf1ypMFwUsUU0crMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2415}},"timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":204.708,"prompt_per_token_ms":0.4273653444676409,"prompt_per_second":2339.918322684018,"predicted_n":9,"predicted_ms":128.719,"predicted_per_token_ms":14.30211111111111,"predicted_per_second":69.91974766739953}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnyhs663zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sxzjtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiln2wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyvvfwuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrdasolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vfvuerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622681,"id":"chatcmpl-cEqRMNPMeH0Hu1UGjTwsJ1oHjKqV63Fc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622681,"id":"chatcmpl-cEqRMNPMeH0Hu1UGjTwsJ1oHjKqV63Fc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E日"}}],"created":1798622682,"id":"chatcmpl-cEqRMNPMeH0Hu1UGjTwsJ1oHjKqV63Fc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798622682,"id":"chatcmpl-cEqRMNPMeH0Hu1UGjTwsJ1oHjKqV63Fc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622682,"id":"chatcmpl-cEqRMNPMeH0Hu1UGjTwsJ1oHjKqV63Fc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622682,"id":"chatcmpl-cEqRMNPMeH0Hu1UGjTwsJ1oHjKqV63Fc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":17.717,"prompt_per_token_ms":17.717,"prompt_per_second":56.44296438448948,"predicted_n":8,"predicted_ms":323.482,"predicted_per_token_ms":40.43525,"predicted_per_second":24.730896927804327}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnyvqf63zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sgwhtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiq24wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyhv4wuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrszxolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vvkperffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622682,"id":"chatcmpl-8ggidDhSGFQNBQN4SYFdUO867fJZuyIu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622682,"id":"chatcmpl-8ggidDhSGFQNBQN4SYFdUO867fJZuyIu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798622682,"id":"chatcmpl-8ggidDhSGFQNBQN4SYFdUO867fJZuyIu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798622682,"id":"chatcmpl-8ggidDhSGFQNBQN4SYFdUO867fJZuyIu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798622682,"id":"chatcmpl-8ggidDhSGFQNBQN4SYFdUO867fJZuyIu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622682,"id":"chatcmpl-8ggidDhSGFQNBQN4SYFdUO867fJZuyIu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2415}},"timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":215.323,"prompt_per_token_ms":0.44952609603340293,"prompt_per_second":2224.5649559034564,"predicted_n":4,"predicted_ms":57.132,"predicted_per_token_ms":14.283,"predicted_per_second":70.01330252748022}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnyvqf63zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5sgwhtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqiq24wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fyhv4wuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejrszxolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3vvkperffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622682,"id":"chatcmpl-BeRIEf35Xp9AkHVkzsk39JrWiy86i9sQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622682,"id":"chatcmpl-BeRIEf35Xp9AkHVkzsk39JrWiy86i9sQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EC"}}],"created":1798622682,"id":"chatcmpl-BeRIEf35Xp9AkHVkzsk39JrWiy86i9sQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798622682,"id":"chatcmpl-BeRIEf35Xp9AkHVkzsk39JrWiy86i9sQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622682,"id":"chatcmpl-BeRIEf35Xp9AkHVkzsk39JrWiy86i9sQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":17.813,"prompt_per_token_ms":17.813,"prompt_per_second":56.13877505192837,"predicted_n":4,"predicted_ms":43.529,"predicted_per_token_ms":10.88225,"predicted_per_second":91.89276114774059}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnum6g63zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp55gqxtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqouc6wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fr342wuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejqdtlolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3euzcerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622682,"id":"chatcmpl-SUowSZmqLhqGhk9IS0EN6nFdk7h5kYcM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622682,"id":"chatcmpl-SUowSZmqLhqGhk9IS0EN6nFdk7h5kYcM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" B"}}],"created":1798622682,"id":"chatcmpl-SUowSZmqLhqGhk9IS0EN6nFdk7h5kYcM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798622682,"id":"chatcmpl-SUowSZmqLhqGhk9IS0EN6nFdk7h5kYcM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798622682,"id":"chatcmpl-SUowSZmqLhqGhk9IS0EN6nFdk7h5kYcM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622682,"id":"chatcmpl-SUowSZmqLhqGhk9IS0EN6nFdk7h5kYcM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2416}},"timings":{"cache_n":2416,"prompt_n":478,"prompt_ms":203.35,"prompt_per_token_ms":0.425418410041841,"prompt_per_second":2350.6269977870666,"predicted_n":4,"predicted_ms":52.719,"predicted_per_token_ms":13.17975,"predicted_per_second":75.87397333029837}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnum6g63zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp55gqxtaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqouc6wdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fr342wuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejqdtlolggggggggggggggggggggggggggggggggggggggggggggggggggggggggs3euzcerffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622682,"id":"chatcmpl-50zRPWXqRw3N7RvMk76c4SMCve4FOGr2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622682,"id":"chatcmpl-50zRPWXqRw3N7RvMk76c4SMCve4FOGr2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" BI"}}],"created":1798622682,"id":"chatcmpl-50zRPWXqRw3N7RvMk76c4SMCve4FOGr2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798622682,"id":"chatcmpl-50zRPWXqRw3N7RvMk76c4SMCve4FOGr2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622682,"id":"chatcmpl-50zRPWXqRw3N7RvMk76c4SMCve4FOGr2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":9.444,"prompt_per_token_ms":9.444,"prompt_per_second":105.88733587462939,"predicted_n":4,"predicted_ms":26.899,"predicted_per_token_ms":6.72475,"predicted_per_second":148.70441280344994}}

        data: [DONE]

...
