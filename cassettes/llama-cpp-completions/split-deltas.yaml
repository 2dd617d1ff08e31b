# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:11:32Z', release: 3}
  exchanges: 56
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-at-limit stream at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit stream, at-limit, stream, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit stream, stop-text, stream, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
      known: [fail, '', held-text-lost]
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 0
      way: scripted
      stops:
      - [0123456789]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello END tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-P3V0NFTzcWZ0V2DR0LktfrMFMnERyQo0","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":32.937,"prompt_per_token_ms":0.102607476635514,"prompt_per_second":9745.878495309227,"predicted_n":6,"predicted_ms":54.243,"predicted_per_token_ms":9.0405,"predicted_per_second":110.6133510314695}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vLZZ1IsYMdKIgD7vNdRHOhmhKBop5ig7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.851,"prompt_per_token_ms":1.851,"prompt_per_second":540.2485143165857,"predicted_n":4,"predicted_ms":7.875,"predicted_per_token_ms":1.96875,"predicted_per_second":507.93650793650795}}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ekRrBwMO3uvw2Kl3q0ZQn82jjTsDU1X4"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ekRrBwMO3uvw2Kl3q0ZQn82jjTsDU1X4"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ekRrBwMO3uvw2Kl3q0ZQn82jjTsDU1X4"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ekRrBwMO3uvw2Kl3q0ZQn82jjTsDU1X4"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ekRrBwMO3uvw2Kl3q0ZQn82jjTsDU1X4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ekRrBwMO3uvw2Kl3q0ZQn82jjTsDU1X4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ekRrBwMO3uvw2Kl3q0ZQn82jjTsDU1X4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.531,"prompt_per_token_ms":3.531,"prompt_per_second":283.20589068252616,"predicted_n":6,"predicted_ms":13.371,"predicted_per_token_ms":2.2285,"predicted_per_second":448.73233116446033}}

        data: [DONE]

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-QcqeF55MlwqaFDmoTRH8DjAMCnY0JDsT"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-QcqeF55MlwqaFDmoTRH8DjAMCnY0JDsT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-QcqeF55MlwqaFDmoTRH8DjAMCnY0JDsT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-QcqeF55MlwqaFDmoTRH8DjAMCnY0JDsT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.958,"prompt_per_token_ms":1.958,"prompt_per_second":510.7252298263534,"predicted_n":4,"predicted_ms":11.944,"predicted_per_token_ms":2.986,"predicted_per_second":334.8961821835231}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-QcqeF55MlwqaFDmoTRH8DjAMCnY0JDsT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.958,"prompt_per_token_ms":1.958,"prompt_per_second":510.7252298263534,"predicted_n":4,"predicted_ms":11.944,"predicted_per_token_ms":2.986,"predicted_per_second":334.8961821835231}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello EN","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369919,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-tHdo4gCe71TqpzO1qcoS5QNINzWxRGvt","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":218.072,"prompt_per_token_ms":0.681475,"prompt_per_second":1467.4052606478594,"predicted_n":3,"predicted_ms":20.301,"predicted_per_token_ms":6.7669999999999995,"predicted_per_second":147.77597162701346}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello EN","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-PEzfiW3bpMqGPyU7V3QDq2VZFVyyLQYy","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.119,"prompt_per_token_ms":2.119,"prompt_per_second":471.9207173194903,"predicted_n":3,"predicted_ms":15.743,"predicted_per_token_ms":5.2476666666666665,"predicted_per_second":190.56088420250268}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1NtCitzGysRgCm7LuqJHzCmKE0JV8ZKp"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1NtCitzGysRgCm7LuqJHzCmKE0JV8ZKp"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1NtCitzGysRgCm7LuqJHzCmKE0JV8ZKp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-1NtCitzGysRgCm7LuqJHzCmKE0JV8ZKp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.14,"prompt_per_token_ms":2.14,"prompt_per_second":467.2897196261682,"predicted_n":3,"predicted_ms":16.147,"predicted_per_token_ms":5.3823333333333325,"predicted_per_second":185.7930265684028}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PPCSt59G8GHnBwEpIz6uMrOltfzd7GDJ"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PPCSt59G8GHnBwEpIz6uMrOltfzd7GDJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PPCSt59G8GHnBwEpIz6uMrOltfzd7GDJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-PPCSt59G8GHnBwEpIz6uMrOltfzd7GDJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.364,"prompt_per_token_ms":3.364,"prompt_per_second":297.2651605231867,"predicted_n":3,"predicted_ms":26.938,"predicted_per_token_ms":8.979333333333333,"predicted_per_second":111.36684237879575}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FtFx7Z2V3GYd1gbnvbgYcPnCQ5o8mjAT"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FtFx7Z2V3GYd1gbnvbgYcPnCQ5o8mjAT"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FtFx7Z2V3GYd1gbnvbgYcPnCQ5o8mjAT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FtFx7Z2V3GYd1gbnvbgYcPnCQ5o8mjAT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.559,"prompt_per_token_ms":2.559,"prompt_per_second":390.77764751856193,"predicted_n":3,"predicted_ms":18.444,"predicted_per_token_ms":6.148,"predicted_per_second":162.65452179570593}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369930,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MlFNwAn0oKmnDqRwqEdF9rh4Crg5mgAj"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369930,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MlFNwAn0oKmnDqRwqEdF9rh4Crg5mgAj"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798369930,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MlFNwAn0oKmnDqRwqEdF9rh4Crg5mgAj"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798369930,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MlFNwAn0oKmnDqRwqEdF9rh4Crg5mgAj"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798369930,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MlFNwAn0oKmnDqRwqEdF9rh4Crg5mgAj"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369930,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MlFNwAn0oKmnDqRwqEdF9rh4Crg5mgAj"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369930,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MlFNwAn0oKmnDqRwqEdF9rh4Crg5mgAj","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.902,"prompt_per_token_ms":6.902,"prompt_per_second":144.88554042306578,"predicted_n":6,"predicted_ms":45.01,"predicted_per_token_ms":7.501666666666666,"predicted_per_second":133.30371028660298}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gq29uImSipf0M8RnBbmSgmcZblOP4dKN"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gq29uImSipf0M8RnBbmSgmcZblOP4dKN"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gq29uImSipf0M8RnBbmSgmcZblOP4dKN"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gq29uImSipf0M8RnBbmSgmcZblOP4dKN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.675,"prompt_per_token_ms":2.675,"prompt_per_second":373.8317757009346,"predicted_n":4,"predicted_ms":28.062,"predicted_per_token_ms":7.0155,"predicted_per_second":142.54151521630675}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gq29uImSipf0M8RnBbmSgmcZblOP4dKN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.675,"prompt_per_token_ms":2.675,"prompt_per_second":373.8317757009346,"predicted_n":4,"predicted_ms":28.062,"predicted_per_token_ms":7.0155,"predicted_per_second":142.54151521630675}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H2Ifgywf4RJGciYr2mjLN7H9LXNRZ69o"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H2Ifgywf4RJGciYr2mjLN7H9LXNRZ69o"}

        data: {"choices":[{"text":"CF","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H2Ifgywf4RJGciYr2mjLN7H9LXNRZ69o"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-H2Ifgywf4RJGciYr2mjLN7H9LXNRZ69o","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":150.426,"prompt_per_token_ms":0.47008124999999995,"prompt_per_second":2127.291824551607,"predicted_n":3,"predicted_ms":14.842,"predicted_per_token_ms":4.947333333333334,"predicted_per_second":202.12909311413554}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDDqshl9SzbSJDPMWuJTMRo5YIpVOl0A"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDDqshl9SzbSJDPMWuJTMRo5YIpVOl0A"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iDDqshl9SzbSJDPMWuJTMRo5YIpVOl0A"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-iDDqshl9SzbSJDPMWuJTMRo5YIpVOl0A","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.646,"prompt_per_token_ms":2.646,"prompt_per_second":377.9289493575208,"predicted_n":3,"predicted_ms":22.041,"predicted_per_token_ms":7.347,"predicted_per_second":136.10997686130395}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NHLuNZYYqyllK1uHnNtOeaYpAyOEEOvZ"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NHLuNZYYqyllK1uHnNtOeaYpAyOEEOvZ"}

        data: {"choices":[{"text":"CF","index":0,"logprobs":null,"finish_reason":null}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NHLuNZYYqyllK1uHnNtOeaYpAyOEEOvZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369931,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-NHLuNZYYqyllK1uHnNtOeaYpAyOEEOvZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.829,"prompt_per_token_ms":4.829,"prompt_per_second":207.0822116380203,"predicted_n":3,"predicted_ms":15.464,"predicted_per_token_ms":5.1546666666666665,"predicted_per_second":193.99896533885152}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one-two three END four\nSTOP five six seven","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-xipRmnzvUWEYkdcMxtIuMg6GJPM3HpXt","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":42.797,"prompt_per_token_ms":0.1333239875389408,"prompt_per_second":7500.5257377853595,"predicted_n":13,"predicted_ms":30.409,"predicted_per_token_ms":2.339153846153846,"predicted_per_second":427.50501496267555}}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one-two three END four\nSTOP five six seven","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-VbriLwSXr7pCbImHQVsj05ulIsZYBeeE","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.644,"prompt_per_token_ms":3.644,"prompt_per_second":274.423710208562,"predicted_n":13,"predicted_ms":65.674,"predicted_per_token_ms":5.051846153846155,"predicted_per_second":197.9474373420227}}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"-","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"STOP","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.142,"prompt_per_token_ms":5.142,"prompt_per_second":194.47685725398676,"predicted_n":13,"predicted_ms":49.611,"predicted_per_token_ms":3.816230769230769,"predicted_per_second":262.0386607808752}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":"-","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":"two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":"STOP","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CbzH7a2Ay5HhMxsIjGT6Bj4SAtScFoqt","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.008,"prompt_per_token_ms":2.008,"prompt_per_second":498.00796812749,"predicted_n":13,"predicted_ms":33.502,"predicted_per_token_ms":2.5770769230769233,"predicted_per_second":388.0365351322309}}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello EN","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-E05DcocIPe25y9qArEvcFFaWAIOOc2d6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.223,"prompt_per_token_ms":0.0910373831775701,"prompt_per_second":10984.498511446463,"predicted_n":4,"predicted_ms":5.59,"predicted_per_token_ms":1.3975,"predicted_per_second":715.5635062611807}}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello EN","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-gRKZk1hP3CZU1ypWprfZCHbywLESkpVq","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.979,"prompt_per_token_ms":0.0871619937694704,"prompt_per_second":11472.890382072268,"predicted_n":4,"predicted_ms":36.711,"predicted_per_token_ms":9.17775,"predicted_per_second":108.95916755195991}}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2DHZKkGn579vzNO2k6Bzb8f87tZJouuF"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2DHZKkGn579vzNO2k6Bzb8f87tZJouuF"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2DHZKkGn579vzNO2k6Bzb8f87tZJouuF"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2DHZKkGn579vzNO2k6Bzb8f87tZJouuF"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2DHZKkGn579vzNO2k6Bzb8f87tZJouuF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.841,"prompt_per_token_ms":3.841,"prompt_per_second":260.34886748242644,"predicted_n":4,"predicted_ms":8.256,"predicted_per_token_ms":2.064,"predicted_per_second":484.49612403100775}}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q9yIIG15WHxPYI35uErF7aAt5Z1kb25U"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q9yIIG15WHxPYI35uErF7aAt5Z1kb25U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q9yIIG15WHxPYI35uErF7aAt5Z1kb25U"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Q9yIIG15WHxPYI35uErF7aAt5Z1kb25U"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Q9yIIG15WHxPYI35uErF7aAt5Z1kb25U","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.591,"prompt_per_token_ms":3.591,"prompt_per_second":278.473962684489,"predicted_n":4,"predicted_ms":5.154,"predicted_per_token_ms":1.2885,"predicted_per_second":776.0962359332557}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,STO","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-xoc3tyNVwGqe91pFs5Oqx1CwVV7bmc2p","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":132.623,"prompt_per_token_ms":0.41315576323987535,"prompt_per_second":2420.3946525112538,"predicted_n":5,"predicted_ms":35.789,"predicted_per_token_ms":7.1578,"predicted_per_second":139.7077314258571}}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,STO","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-R2iF9i8Ve5mZ1bLnfuRemqJCiaGz8r3O","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.905,"prompt_per_token_ms":2.905,"prompt_per_second":344.2340791738382,"predicted_n":5,"predicted_ms":45.447,"predicted_per_token_ms":9.089400000000001,"predicted_per_second":110.01826303166325}}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3PcywzCxo0WhYaEnpjsQeMWLjqfREus"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3PcywzCxo0WhYaEnpjsQeMWLjqfREus"}

        data: {"choices":[{"text":"S","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3PcywzCxo0WhYaEnpjsQeMWLjqfREus"}

        data: {"choices":[{"text":"T","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3PcywzCxo0WhYaEnpjsQeMWLjqfREus"}

        data: {"choices":[{"text":"O","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3PcywzCxo0WhYaEnpjsQeMWLjqfREus"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-X3PcywzCxo0WhYaEnpjsQeMWLjqfREus","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.214,"prompt_per_token_ms":15.214,"prompt_per_second":65.72893387669252,"predicted_n":5,"predicted_ms":65.656,"predicted_per_token_ms":13.131200000000002,"predicted_per_second":76.15450225417325}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WuiCCHthKTEfdQygOF6mYZ841fTskhZ9"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WuiCCHthKTEfdQygOF6mYZ841fTskhZ9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WuiCCHthKTEfdQygOF6mYZ841fTskhZ9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WuiCCHthKTEfdQygOF6mYZ841fTskhZ9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WuiCCHthKTEfdQygOF6mYZ841fTskhZ9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-WuiCCHthKTEfdQygOF6mYZ841fTskhZ9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.518,"prompt_per_token_ms":9.518,"prompt_per_second":105.06408909434755,"predicted_n":5,"predicted_ms":45.914,"predicted_per_token_ms":9.1828,"predicted_per_second":108.89924641721478}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4qYPTjnXJKiuqUx0qahJYb5cS5r86MRP"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4qYPTjnXJKiuqUx0qahJYb5cS5r86MRP"}

        data: {"choices":[{"text":"S","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4qYPTjnXJKiuqUx0qahJYb5cS5r86MRP"}

        data: {"choices":[{"text":"T","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4qYPTjnXJKiuqUx0qahJYb5cS5r86MRP"}

        data: {"choices":[{"text":"O","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4qYPTjnXJKiuqUx0qahJYb5cS5r86MRP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-4qYPTjnXJKiuqUx0qahJYb5cS5r86MRP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.055,"prompt_per_token_ms":3.055,"prompt_per_second":327.3322422258592,"predicted_n":5,"predicted_ms":33.261,"predicted_per_token_ms":6.652200000000001,"predicted_per_second":150.32620787108021}}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-UzZiBYkSvw7YKtoa55bMawD7gBDZKTiR","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":31.364,"prompt_per_token_ms":0.09770716510903427,"prompt_per_second":10234.663945925264,"predicted_n":3,"predicted_ms":6.675,"predicted_per_token_ms":2.225,"predicted_per_second":449.43820224719104}}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-joFjlTKKZdjWybeRBh3wCZIc1P0UrFxz","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.424,"prompt_per_token_ms":2.424,"prompt_per_second":412.54125412541254,"predicted_n":3,"predicted_ms":3.782,"predicted_per_token_ms":1.2606666666666666,"predicted_per_second":793.2310946589107}}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"E","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nCgchZvBsoN214xrAUvq0Aali82aRvwY"}

        data: {"choices":[{"text":"N","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nCgchZvBsoN214xrAUvq0Aali82aRvwY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nCgchZvBsoN214xrAUvq0Aali82aRvwY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nCgchZvBsoN214xrAUvq0Aali82aRvwY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.79,"prompt_per_token_ms":4.79,"prompt_per_second":208.76826722338205,"predicted_n":3,"predicted_ms":10.18,"predicted_per_token_ms":3.393333333333333,"predicted_per_second":294.6954813359529}}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ylFex1nJZKxzX52YsP1VuyZc4vDFcjPQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ylFex1nJZKxzX52YsP1VuyZc4vDFcjPQ"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ylFex1nJZKxzX52YsP1VuyZc4vDFcjPQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ylFex1nJZKxzX52YsP1VuyZc4vDFcjPQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.722,"prompt_per_token_ms":2.722,"prompt_per_second":367.37692872887584,"predicted_n":3,"predicted_ms":8.642,"predicted_per_token_ms":2.8806666666666665,"predicted_per_second":347.14186530895626}}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,STOP tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-zIMWDScXrFbVsNckZ8E2XIa5YL3oFn8b","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.698,"prompt_per_token_ms":4.698,"prompt_per_second":212.85653469561512,"predicted_n":8,"predicted_ms":17.579,"predicted_per_token_ms":2.197375,"predicted_per_second":455.08845781898856}}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-OvzpJoyvDOIv8zlkAbh2i3iQMcaKIATd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":29.732,"prompt_per_token_ms":29.732,"prompt_per_second":33.63379523745459,"predicted_n":6,"predicted_ms":14.571,"predicted_per_token_ms":2.4285,"predicted_per_second":411.77681696520483}}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":"S","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":"T","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":"O","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":"P","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RahCXArho54vu8TCALvuWLJ26dIuYrw7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.219,"prompt_per_token_ms":2.219,"prompt_per_second":450.6534474988734,"predicted_n":8,"predicted_ms":15.35,"predicted_per_token_ms":1.91875,"predicted_per_second":521.1726384364821}}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-foHFLwwtXr04Wnd337O7m6VwVdE0gAF7"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-foHFLwwtXr04Wnd337O7m6VwVdE0gAF7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-foHFLwwtXr04Wnd337O7m6VwVdE0gAF7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-foHFLwwtXr04Wnd337O7m6VwVdE0gAF7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-foHFLwwtXr04Wnd337O7m6VwVdE0gAF7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-foHFLwwtXr04Wnd337O7m6VwVdE0gAF7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.723,"prompt_per_token_ms":4.723,"prompt_per_second":211.72983273343215,"predicted_n":6,"predicted_ms":68.54,"predicted_per_token_ms":11.423333333333334,"predicted_per_second":87.54012255617157}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-foHFLwwtXr04Wnd337O7m6VwVdE0gAF7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.723,"prompt_per_token_ms":4.723,"prompt_per_second":211.72983273343215,"predicted_n":6,"predicted_ms":68.54,"predicted_per_token_ms":11.423333333333334,"predicted_per_second":87.54012255617157}}

        data: [DONE]

- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-oz3AH1DIKPPBQlmuvuBtnbDlAGhc5H1g","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.868,"prompt_per_token_ms":0.09304672897196262,"prompt_per_second":10747.288067496987,"predicted_n":3,"predicted_ms":7.3,"predicted_per_token_ms":2.433333333333333,"predicted_per_second":410.95890410958907}}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LMlxzJzJdEXohTtqMOBiPTQUHCPxc66e"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LMlxzJzJdEXohTtqMOBiPTQUHCPxc66e"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LMlxzJzJdEXohTtqMOBiPTQUHCPxc66e","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.808,"prompt_per_token_ms":4.808,"prompt_per_second":207.9866888519135,"predicted_n":3,"predicted_ms":11.503,"predicted_per_token_ms":3.8343333333333334,"predicted_per_second":260.8015300356428}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-LMlxzJzJdEXohTtqMOBiPTQUHCPxc66e","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.808,"prompt_per_token_ms":4.808,"prompt_per_second":207.9866888519135,"predicted_n":3,"predicted_ms":11.503,"predicted_per_token_ms":3.8343333333333334,"predicted_per_second":260.8015300356428}}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,twoEND tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-JMyJ9KXOk7kTCvWuljB6u6lYLqsFEumi","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":45.306,"prompt_per_token_ms":0.14158125,"prompt_per_second":7063.082152474286,"predicted_n":5,"predicted_ms":61.384,"predicted_per_token_ms":12.2768,"predicted_per_second":81.45445067118467}}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,two","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-qokJX5cWApJwUWzAcgQ1XjuK6eEsEWXJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.233,"prompt_per_token_ms":4.233,"prompt_per_second":236.23907394283017,"predicted_n":3,"predicted_ms":8.8,"predicted_per_token_ms":2.9333333333333336,"predicted_per_second":340.9090909090909}}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BHLYpGbUDcBKtynwOEFBpfvsYjB2BzBi"}

        data: {"choices":[{"text":",twoE","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BHLYpGbUDcBKtynwOEFBpfvsYjB2BzBi"}

        data: {"choices":[{"text":"ND","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BHLYpGbUDcBKtynwOEFBpfvsYjB2BzBi"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BHLYpGbUDcBKtynwOEFBpfvsYjB2BzBi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BHLYpGbUDcBKtynwOEFBpfvsYjB2BzBi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BHLYpGbUDcBKtynwOEFBpfvsYjB2BzBi","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.686,"prompt_per_token_ms":2.686,"prompt_per_second":372.3008190618019,"predicted_n":5,"predicted_ms":19.088,"predicted_per_token_ms":3.8176,"predicted_per_second":261.94467728415754}}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UnbivknV4ENvYtmyBpRLyo8uuTCTIowC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UnbivknV4ENvYtmyBpRLyo8uuTCTIowC"}

        data: {"choices":[{"text":",two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UnbivknV4ENvYtmyBpRLyo8uuTCTIowC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.88,"prompt_per_token_ms":2.88,"prompt_per_second":347.22222222222223,"predicted_n":3,"predicted_ms":13.704,"predicted_per_token_ms":4.5680000000000005,"predicted_per_second":218.91418563922943}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-UnbivknV4ENvYtmyBpRLyo8uuTCTIowC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.88,"prompt_per_token_ms":2.88,"prompt_per_second":347.22222222222223,"predicted_n":3,"predicted_ms":13.704,"predicted_per_token_ms":4.5680000000000005,"predicted_per_second":218.91418563922943}}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,ENDING tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-Ukud5UIzpoSFKWwiG9Gc4WU0IbXHOpuV","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":45.197,"prompt_per_token_ms":0.14168338557993732,"prompt_per_second":7057.990574595659,"predicted_n":6,"predicted_ms":20.43,"predicted_per_token_ms":3.405,"predicted_per_second":293.68575624082234}}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZsVmbrJ07J7zaB6ArinyquarPjSl8UX1","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.822,"prompt_per_token_ms":7.822,"prompt_per_second":127.84454103809767,"predicted_n":4,"predicted_ms":8.449,"predicted_per_token_ms":2.11225,"predicted_per_second":473.4288081429755}}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TS7wzqN0Wb5fgsOsVKxtGN8DqqYk0run"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TS7wzqN0Wb5fgsOsVKxtGN8DqqYk0run"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TS7wzqN0Wb5fgsOsVKxtGN8DqqYk0run"}

        data: {"choices":[{"text":"DING","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TS7wzqN0Wb5fgsOsVKxtGN8DqqYk0run"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TS7wzqN0Wb5fgsOsVKxtGN8DqqYk0run"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TS7wzqN0Wb5fgsOsVKxtGN8DqqYk0run"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-TS7wzqN0Wb5fgsOsVKxtGN8DqqYk0run","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.12,"prompt_per_token_ms":5.12,"prompt_per_second":195.3125,"predicted_n":6,"predicted_ms":21.67,"predicted_per_token_ms":3.611666666666667,"predicted_per_second":276.88047992616515}}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-khtivDGez7ICtgboVZlJtfybSK3IdWHh"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-khtivDGez7ICtgboVZlJtfybSK3IdWHh"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-khtivDGez7ICtgboVZlJtfybSK3IdWHh"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-khtivDGez7ICtgboVZlJtfybSK3IdWHh","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.712,"prompt_per_token_ms":5.712,"prompt_per_second":175.0700280112045,"predicted_n":4,"predicted_ms":15.126,"predicted_per_token_ms":3.7815,"predicted_per_second":264.44532592886424}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-khtivDGez7ICtgboVZlJtfybSK3IdWHh","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.712,"prompt_per_token_ms":5.712,"prompt_per_second":175.0700280112045,"predicted_n":4,"predicted_ms":15.126,"predicted_per_token_ms":3.7815,"predicted_per_second":264.44532592886424}}

        data: [DONE]

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"N,O P Q R S","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-BFFZJjdvMtYGZKvlQVZGzhMcKw4L0BfV","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":43.581,"prompt_per_token_ms":0.13576635514018692,"prompt_per_second":7365.595098781579,"predicted_n":7,"predicted_ms":70.751,"predicted_per_token_ms":10.107285714285714,"predicted_per_second":98.93853090415682}}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"N,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yVzFmOEHlbTTJbDEQQSxJ92yfzqvWZTH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.113,"prompt_per_token_ms":5.113,"prompt_per_second":195.579894386857,"predicted_n":4,"predicted_ms":13.215,"predicted_per_token_ms":3.30375,"predicted_per_second":302.6863412788498}}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"N","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC"}

        data: {"choices":[{"text":",O","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC"}

        data: {"choices":[{"text":" P","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC"}

        data: {"choices":[{"text":" Q","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC"}

        data: {"choices":[{"text":" R","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC"}

        data: {"choices":[{"text":" S","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-7bA8QNG2i0qFzkAsOKJ7v4AMYZ5KtSmC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.234,"prompt_per_token_ms":5.234,"prompt_per_second":191.05846388995033,"predicted_n":7,"predicted_ms":25.165,"predicted_per_token_ms":3.5949999999999998,"predicted_per_second":278.1641168289291}}

        data: [DONE]

- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"N","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4nJnOjF0L1QvMMHvVKgePiLrI5g4C7KV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4nJnOjF0L1QvMMHvVKgePiLrI5g4C7KV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4nJnOjF0L1QvMMHvVKgePiLrI5g4C7KV"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4nJnOjF0L1QvMMHvVKgePiLrI5g4C7KV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.278,"prompt_per_token_ms":5.278,"prompt_per_second":189.46570670708604,"predicted_n":4,"predicted_ms":16.762,"predicted_per_token_ms":4.1905,"predicted_per_second":238.63500775563776}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-4nJnOjF0L1QvMMHvVKgePiLrI5g4C7KV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.278,"prompt_per_token_ms":5.278,"prompt_per_second":189.46570670708604,"predicted_n":4,"predicted_ms":16.762,"predicted_per_token_ms":4.1905,"predicted_per_second":238.63500775563776}}

        data: [DONE]

- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"go,one two three four five six seven eight nine ten eleven twelve and so much more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-mMi1ydZYsyn7UUgRVWUHCxi10XoyO2Lh","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":45.973,"prompt_per_token_ms":0.14321806853582555,"prompt_per_second":6982.359210841147,"predicted_n":17,"predicted_ms":71.498,"predicted_per_token_ms":4.205764705882353,"predicted_per_second":237.7688886402417}}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"go,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-VvCm3uAykBdKOqmckXerF6MNIUY1c5jb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.235,"prompt_per_token_ms":5.235,"prompt_per_second":191.0219675262655,"predicted_n":12,"predicted_ms":97.078,"predicted_per_token_ms":8.089833333333333,"predicted_per_second":123.61194091349225}}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"go,one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" so","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" much","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-POJ7kKfi9F2k0nMSfcAnYFMiDJC0M6EJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.541,"prompt_per_token_ms":4.541,"prompt_per_second":220.21581149526534,"predicted_n":17,"predicted_ms":67.076,"predicted_per_token_ms":3.945647058823529,"predicted_per_second":253.44385473194586}}

        data: [DONE]

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk"}

        data: {"choices":[{"text":"go,","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.189,"prompt_per_token_ms":5.189,"prompt_per_second":192.7153594141453,"predicted_n":12,"predicted_ms":59.07,"predicted_per_token_ms":4.9225,"predicted_per_second":203.1488065007618}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":12,"prompt_tokens":321,"total_tokens":333,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-aJkZQj2uKMRK76imRZCIZacorwHdw8bk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.189,"prompt_per_token_ms":5.189,"prompt_per_second":192.7153594141453,"predicted_n":12,"predicted_ms":59.07,"predicted_per_token_ms":4.9225,"predicted_per_second":203.1488065007618}}

        data: [DONE]

- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"go,one two three four five six seven eight nine ten eleven twelve and so much more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-QZOlXTFOTm0YBj4frNbzm601tpiPabVS","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":46.375,"prompt_per_token_ms":0.14447040498442368,"prompt_per_second":6921.832884097034,"predicted_n":17,"predicted_ms":66.706,"predicted_per_token_ms":3.9238823529411766,"predicted_per_second":254.84963871315924}}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"go,one two three four five six seven eight nine ten eleven twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":" so much","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-0cQskdu0RIcClBtSBiTGMSc4hmsZGODI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.51,"prompt_per_token_ms":3.51,"prompt_per_second":284.90028490028493,"predicted_n":17,"predicted_ms":84.424,"predicted_per_token_ms":4.966117647058824,"predicted_per_second":201.36454088884676}}

        data: [DONE]

- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"go,one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" eight","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" nine","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" ten","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" eleven","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" twelve","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" so","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" much","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234500,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Jq1iT7lhYzvVtjONyx5r3BwNoAbevYCc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.817,"prompt_per_token_ms":2.817,"prompt_per_second":354.98757543485976,"predicted_n":17,"predicted_ms":122.501,"predicted_per_token_ms":7.2059411764705885,"predicted_per_second":138.77437735202162}}

        data: [DONE]

...
