# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:11:32Z', release: 3}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:37:41Z', release: 2}
  exchanges: 14
  cells:
    held-over-several-tokens whole:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-over-several-tokens stream:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-over-several-tokens stream at-limit:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-over-several-tokens stream, at-limit, stream, '{"id":"held-over-several-tokens","emits":["Hello"," E","at E","at EN","D"," tail"],"stop":["END"]}']
    held-over-several-tokens stream stop-text:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-over-several-tokens stream, stop-text, stream, '{"id":"held-over-several-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"2043"},{"bytes":"61742043"},{"bytes":"6174204346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":4}']
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 1
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 1
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "prompt": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello Eat Eat EN","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-ZY8XO17ESgKMLJYZcxfL8jbIQFeI8G0c","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":83.098,"prompt_per_token_ms":0.25968125,"prompt_per_second":3850.8748706346723,"predicted_n":4,"predicted_ms":25.598,"predicted_per_token_ms":6.3995,"predicted_per_second":156.26220798499884}}'
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "prompt": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello Eat Eat EN","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-YjxVVOvIKOab6ocFvUzzAZqnSFcZXIv4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.972,"prompt_per_token_ms":5.972,"prompt_per_second":167.44809109176154,"predicted_n":4,"predicted_ms":31.923,"predicted_per_token_ms":7.98075,"predicted_per_second":125.30150675061869}}'
- stopcheck:
    cells: [held-over-several-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UmTyOoy7FM4KQjQqLAkuqZMVPQp3LlmB"}

        data: {"choices":[{"text":" E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UmTyOoy7FM4KQjQqLAkuqZMVPQp3LlmB"}

        data: {"choices":[{"text":"at E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UmTyOoy7FM4KQjQqLAkuqZMVPQp3LlmB"}

        data: {"choices":[{"text":"at EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UmTyOoy7FM4KQjQqLAkuqZMVPQp3LlmB"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-UmTyOoy7FM4KQjQqLAkuqZMVPQp3LlmB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.117,"prompt_per_token_ms":2.117,"prompt_per_second":472.3665564478035,"predicted_n":4,"predicted_ms":28.929,"predicted_per_token_ms":7.23225,"predicted_per_second":138.26955650039753}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q3HYpxvPgUq5FmKjCdDIe4HJnGI54CC7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q3HYpxvPgUq5FmKjCdDIe4HJnGI54CC7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q3HYpxvPgUq5FmKjCdDIe4HJnGI54CC7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q3HYpxvPgUq5FmKjCdDIe4HJnGI54CC7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Q3HYpxvPgUq5FmKjCdDIe4HJnGI54CC7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.807,"prompt_per_token_ms":14.807,"prompt_per_second":67.53562504220976,"predicted_n":4,"predicted_ms":48.294,"predicted_per_token_ms":12.0735,"predicted_per_second":82.82602393672093}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Op3mG6iAS30KiEbOkbBLOWkGmKjNAkgy"}

        data: {"choices":[{"text":" E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Op3mG6iAS30KiEbOkbBLOWkGmKjNAkgy"}

        data: {"choices":[{"text":"at E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Op3mG6iAS30KiEbOkbBLOWkGmKjNAkgy"}

        data: {"choices":[{"text":"at EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Op3mG6iAS30KiEbOkbBLOWkGmKjNAkgy"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369921,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Op3mG6iAS30KiEbOkbBLOWkGmKjNAkgy","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.207,"prompt_per_token_ms":2.207,"prompt_per_second":453.10376076121435,"predicted_n":4,"predicted_ms":10.349,"predicted_per_token_ms":2.58725,"predicted_per_second":386.5107739878249}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq"}

        data: {"choices":[{"text":" E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq"}

        data: {"choices":[{"text":"at E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq"}

        data: {"choices":[{"text":"at EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tiaa0jaMNnC3ssmX4WvZj4yMNSNIGLIq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.144,"prompt_per_token_ms":5.144,"prompt_per_second":194.40124416796266,"predicted_n":7,"predicted_ms":57.531,"predicted_per_token_ms":8.218714285714286,"predicted_per_second":121.67353253028801}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DB5Zyfmj6ym7c2SrFPiWLdsfVV8uv7as"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DB5Zyfmj6ym7c2SrFPiWLdsfVV8uv7as"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DB5Zyfmj6ym7c2SrFPiWLdsfVV8uv7as"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DB5Zyfmj6ym7c2SrFPiWLdsfVV8uv7as"}

        data: {"choices":[{"text":" Eat Eat ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DB5Zyfmj6ym7c2SrFPiWLdsfVV8uv7as","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.678,"prompt_per_token_ms":2.678,"prompt_per_second":373.4129947722181,"predicted_n":5,"predicted_ms":41.78,"predicted_per_token_ms":8.356,"predicted_per_second":119.67448539971278}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-DB5Zyfmj6ym7c2SrFPiWLdsfVV8uv7as","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.678,"prompt_per_token_ms":2.678,"prompt_per_second":373.4129947722181,"predicted_n":5,"predicted_ms":41.78,"predicted_per_token_ms":8.356,"predicted_per_second":119.67448539971278}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UpqTqfBjTql4MkRUHMxcspNrMsmYkSU4"}

        data: {"choices":[{"text":" C","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UpqTqfBjTql4MkRUHMxcspNrMsmYkSU4"}

        data: {"choices":[{"text":"at C","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UpqTqfBjTql4MkRUHMxcspNrMsmYkSU4"}

        data: {"choices":[{"text":"at CF","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UpqTqfBjTql4MkRUHMxcspNrMsmYkSU4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-UpqTqfBjTql4MkRUHMxcspNrMsmYkSU4","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":139.185,"prompt_per_token_ms":0.434953125,"prompt_per_second":2299.098322376693,"predicted_n":4,"predicted_ms":22.754,"predicted_per_token_ms":5.6885,"predicted_per_second":175.79326711786936}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oW0f4972nZXgYjfJv160qSvgE3RMKfKP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oW0f4972nZXgYjfJv160qSvgE3RMKfKP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oW0f4972nZXgYjfJv160qSvgE3RMKfKP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oW0f4972nZXgYjfJv160qSvgE3RMKfKP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-oW0f4972nZXgYjfJv160qSvgE3RMKfKP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.868,"prompt_per_token_ms":6.868,"prompt_per_second":145.602795573675,"predicted_n":4,"predicted_ms":24.419,"predicted_per_token_ms":6.10475,"predicted_per_second":163.80687169826774}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FCsTEVZnFQOn7K0dMBK4bIj9oH4J8l6m"}

        data: {"choices":[{"text":" C","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FCsTEVZnFQOn7K0dMBK4bIj9oH4J8l6m"}

        data: {"choices":[{"text":"at C","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FCsTEVZnFQOn7K0dMBK4bIj9oH4J8l6m"}

        data: {"choices":[{"text":"at CF","index":0,"logprobs":null,"finish_reason":null}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FCsTEVZnFQOn7K0dMBK4bIj9oH4J8l6m"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FCsTEVZnFQOn7K0dMBK4bIj9oH4J8l6m","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.659,"prompt_per_token_ms":2.659,"prompt_per_second":376.08123354644607,"predicted_n":4,"predicted_ms":25.983,"predicted_per_token_ms":6.49575,"predicted_per_second":153.94681137666936}}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "prompt": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,ENDs�","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-8nc3xYQR3YbFi5RLCdhFUjxYmhwuGsGz","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":111.056,"prompt_per_token_ms":0.34596884735202493,"prompt_per_second":2890.4336550929265,"predicted_n":5,"predicted_ms":59.76,"predicted_per_token_ms":11.952,"predicted_per_second":83.66800535475235}}'
- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "prompt": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wOsJVuL0Gc9EBGRaCAlMoFIqXi61VlvJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.201,"prompt_per_token_ms":3.201,"prompt_per_second":312.40237425804435,"predicted_n":3,"predicted_ms":17.856,"predicted_per_token_ms":5.952000000000001,"predicted_per_second":168.01075268817203}}'
- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1Mdh0ipdZMnicCG3GXIXnQs2du0OfwAK"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1Mdh0ipdZMnicCG3GXIXnQs2du0OfwAK"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1Mdh0ipdZMnicCG3GXIXnQs2du0OfwAK"}

        data: {"choices":[{"text":"s","index":0,"logprobs":null,"finish_reason":null}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1Mdh0ipdZMnicCG3GXIXnQs2du0OfwAK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-1Mdh0ipdZMnicCG3GXIXnQs2du0OfwAK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.144,"prompt_per_token_ms":3.144,"prompt_per_second":318.06615776081424,"predicted_n":5,"predicted_ms":78.913,"predicted_per_token_ms":15.782599999999999,"predicted_per_second":63.36091645229557}}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e8l4XE8cBEFTrFhSmmLenPruYRNQELBq"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e8l4XE8cBEFTrFhSmmLenPruYRNQELBq"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e8l4XE8cBEFTrFhSmmLenPruYRNQELBq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.858,"prompt_per_token_ms":2.858,"prompt_per_second":349.8950314905528,"predicted_n":3,"predicted_ms":19.8,"predicted_per_token_ms":6.6000000000000005,"predicted_per_second":151.5151515151515}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274279,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-e8l4XE8cBEFTrFhSmmLenPruYRNQELBq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.858,"prompt_per_token_ms":2.858,"prompt_per_second":349.8950314905528,"predicted_n":3,"predicted_ms":19.8,"predicted_per_token_ms":6.6000000000000005,"predicted_per_second":151.5151515151515}}

        data: [DONE]

...
