# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 55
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
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit stream 0 counter-test:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-at-limit stream, attempt: 0, code: counter-test, mode: stream}
    held-at-limit stream 0 at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: held-at-limit stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}'}
    held-at-limit stream 0 stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: {cell: held-at-limit stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}'}
    held-at-limit stream 0 stop-text 0 counter-test:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-at-limit stream 0 stop-text, attempt: 0, code: counter-test, mode: stream}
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
      recording: 0
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
      backing: {held-text-lost: 3}
    held-tokens-at-limit stream 0 counter-test:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-tokens-at-limit stream, attempt: 0, code: counter-test, mode: stream}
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
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END tail"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-21VMFasnv2jDyFlogJNZ4ozHtxsrPfJZ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":87.961,"prompt_per_token_ms":0.2740218068535826,"prompt_per_second":3649.3445959004557,"predicted_n":6,"predicted_ms":19.774,"predicted_per_token_ms":3.9548,"predicted_per_second":252.85728734702133}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-urlUFIA8APlwpAciV1s8N027MKOkFL5j","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":74.001,"prompt_per_token_ms":74.001,"prompt_per_second":13.51333090093377,"predicted_n":4,"predicted_ms":18.755,"predicted_per_token_ms":6.251666666666666,"predicted_per_second":159.95734470807787}}'
- stopcheck:
    cells: [two-tokens stream, held-at-limit stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-QX6FHwGNdtBYYOFImBKi2yDTkfL9tF3M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.682,"prompt_per_token_ms":12.682,"prompt_per_second":78.85191610156127,"predicted_n":6,"predicted_ms":25.172,"predicted_per_token_ms":5.0344,"predicted_per_second":198.63340219291274}}

        data: [DONE]

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-fDWrFCZMFreDHL9uRWs0TjMBve0KVONT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609032,"id":"chatcmpl-fDWrFCZMFreDHL9uRWs0TjMBve0KVONT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-fDWrFCZMFreDHL9uRWs0TjMBve0KVONT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-fDWrFCZMFreDHL9uRWs0TjMBve0KVONT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-fDWrFCZMFreDHL9uRWs0TjMBve0KVONT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.104,"prompt_per_token_ms":1.104,"prompt_per_second":905.7971014492753,"predicted_n":4,"predicted_ms":14.074,"predicted_per_token_ms":4.691333333333334,"predicted_per_second":213.1590166264033}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-GMqbo5H5oCo2XBNScODf0izBO0PMwkTp","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":73.963,"prompt_per_token_ms":0.2304143302180685,"prompt_per_second":4340.007841758717,"predicted_n":3,"predicted_ms":10.033,"predicted_per_token_ms":5.0165,"predicted_per_second":199.34217083624043}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-oby97D35oEBvU14sVrvpTAjcXyPi34U5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.262,"prompt_per_token_ms":6.262,"prompt_per_second":159.6933886937081,"predicted_n":3,"predicted_ms":4.36,"predicted_per_token_ms":2.18,"predicted_per_second":458.7155963302752}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-O1ky7FWvANXVPdLIuxdVGvarlpmfXPyS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609032,"id":"chatcmpl-O1ky7FWvANXVPdLIuxdVGvarlpmfXPyS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-O1ky7FWvANXVPdLIuxdVGvarlpmfXPyS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609032,"id":"chatcmpl-O1ky7FWvANXVPdLIuxdVGvarlpmfXPyS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-O1ky7FWvANXVPdLIuxdVGvarlpmfXPyS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-O1ky7FWvANXVPdLIuxdVGvarlpmfXPyS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.745,"prompt_per_token_ms":12.745,"prompt_per_second":78.46214201647706,"predicted_n":3,"predicted_ms":8.486,"predicted_per_token_ms":4.243,"predicted_per_second":235.68230025925052}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-Ef1EMk8tM7UavtHbTqAYe6sliS1Bvxrj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609032,"id":"chatcmpl-Ef1EMk8tM7UavtHbTqAYe6sliS1Bvxrj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-Ef1EMk8tM7UavtHbTqAYe6sliS1Bvxrj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-Ef1EMk8tM7UavtHbTqAYe6sliS1Bvxrj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-Ef1EMk8tM7UavtHbTqAYe6sliS1Bvxrj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.347,"prompt_per_token_ms":3.347,"prompt_per_second":298.7750224081267,"predicted_n":3,"predicted_ms":12.157,"predicted_per_token_ms":6.0785,"predicted_per_second":164.51427161306242}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-BR1jKHi00buKqIjyUkLi7R9XAmWHbatx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609032,"id":"chatcmpl-BR1jKHi00buKqIjyUkLi7R9XAmWHbatx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-BR1jKHi00buKqIjyUkLi7R9XAmWHbatx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609032,"id":"chatcmpl-BR1jKHi00buKqIjyUkLi7R9XAmWHbatx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-BR1jKHi00buKqIjyUkLi7R9XAmWHbatx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-BR1jKHi00buKqIjyUkLi7R9XAmWHbatx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.306,"prompt_per_token_ms":11.306,"prompt_per_second":88.4486113568017,"predicted_n":3,"predicted_ms":1.876,"predicted_per_token_ms":0.938,"predicted_per_second":1066.0980810234541}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609084,"id":"chatcmpl-JHDpOS4GS03z9Mfpt1hk6DwXDrfWGWM0","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609084,"id":"chatcmpl-JHDpOS4GS03z9Mfpt1hk6DwXDrfWGWM0","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609084,"id":"chatcmpl-JHDpOS4GS03z9Mfpt1hk6DwXDrfWGWM0","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609084,"id":"chatcmpl-JHDpOS4GS03z9Mfpt1hk6DwXDrfWGWM0","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609084,"id":"chatcmpl-JHDpOS4GS03z9Mfpt1hk6DwXDrfWGWM0","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.104,"prompt_per_token_ms":11.104,"prompt_per_second":90.05763688760807,"predicted_n":4,"predicted_ms":29.913,"predicted_per_token_ms":9.971,"predicted_per_second":100.29084344599339}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609084,"id":"chatcmpl-Yg7oardkIqqvP5xE3VznJbvLubx8BcJx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609084,"id":"chatcmpl-Yg7oardkIqqvP5xE3VznJbvLubx8BcJx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609084,"id":"chatcmpl-Yg7oardkIqqvP5xE3VznJbvLubx8BcJx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798609084,"id":"chatcmpl-Yg7oardkIqqvP5xE3VznJbvLubx8BcJx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609084,"id":"chatcmpl-Yg7oardkIqqvP5xE3VznJbvLubx8BcJx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609084,"id":"chatcmpl-Yg7oardkIqqvP5xE3VznJbvLubx8BcJx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":19}},"timings":{"cache_n":19,"prompt_n":319,"prompt_ms":97.024,"prompt_per_token_ms":0.30415047021943575,"prompt_per_second":3287.8463060686017,"predicted_n":3,"predicted_ms":17.729,"predicted_per_token_ms":8.8645,"predicted_per_second":112.80952112358284}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609084,"id":"chatcmpl-xQS9oPqHRvmkuOQrSHn1TJsdBQRN5UxS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609084,"id":"chatcmpl-xQS9oPqHRvmkuOQrSHn1TJsdBQRN5UxS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609084,"id":"chatcmpl-xQS9oPqHRvmkuOQrSHn1TJsdBQRN5UxS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609084,"id":"chatcmpl-xQS9oPqHRvmkuOQrSHn1TJsdBQRN5UxS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609084,"id":"chatcmpl-xQS9oPqHRvmkuOQrSHn1TJsdBQRN5UxS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.074,"prompt_per_token_ms":12.074,"prompt_per_second":82.8225940036442,"predicted_n":3,"predicted_ms":7.768,"predicted_per_token_ms":3.884,"predicted_per_second":257.46652935118436}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609084,"id":"chatcmpl-xPoXWoaHL6k5gUpzAW8tgPrDWda0Bjyw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609084,"id":"chatcmpl-xPoXWoaHL6k5gUpzAW8tgPrDWda0Bjyw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609084,"id":"chatcmpl-xPoXWoaHL6k5gUpzAW8tgPrDWda0Bjyw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798609084,"id":"chatcmpl-xPoXWoaHL6k5gUpzAW8tgPrDWda0Bjyw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609084,"id":"chatcmpl-xPoXWoaHL6k5gUpzAW8tgPrDWda0Bjyw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609084,"id":"chatcmpl-xPoXWoaHL6k5gUpzAW8tgPrDWda0Bjyw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.527,"prompt_per_token_ms":3.527,"prompt_per_second":283.5270768358378,"predicted_n":3,"predicted_ms":12.335,"predicted_per_token_ms":6.1675,"predicted_per_second":162.14025131738953}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-y3vyqF4a40W0odyxuUL3Q9k96O9nt2rw","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":82.028,"prompt_per_token_ms":0.25553894080996886,"prompt_per_second":3913.2978982786367,"predicted_n":13,"predicted_ms":24.742,"predicted_per_token_ms":2.0618333333333334,"predicted_per_second":485.00525422358743}}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-yVk0vHahFSRjaOjmUy1tcB29T8AlgXSd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.327,"prompt_per_token_ms":3.327,"prompt_per_second":300.57108506161705,"predicted_n":13,"predicted_ms":149.086,"predicted_per_token_ms":12.423833333333334,"predicted_per_second":80.490455173524}}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.062,"prompt_per_token_ms":4.062,"prompt_per_second":246.18414574101425,"predicted_n":13,"predicted_ms":43.581,"predicted_per_token_ms":3.6317500000000003,"predicted_per_second":275.3493494871618}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609032,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609032,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609033,"id":"chatcmpl-UIkm6TAMM139sk6vpjjUe8mKFkdSsHWV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.247,"prompt_per_token_ms":10.247,"prompt_per_second":97.58953840148337,"predicted_n":13,"predicted_ms":61.998,"predicted_per_token_ms":5.1665,"predicted_per_second":193.55463079454177}}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798609056,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-SBX3cIpwNSPC7SoYu0vUKPyHx0Hr0Fwb","timings":{"cache_n":0,"prompt_n":338,"prompt_ms":108.027,"prompt_per_token_ms":0.31960650887573966,"prompt_per_second":3128.847417775186,"predicted_n":4,"predicted_ms":4.436,"predicted_per_token_ms":1.4786666666666666,"predicted_per_second":676.2849413886385}}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Ot2WvCBLDxnAnwRAoMynMxsw9OdyqUL2","timings":{"cache_n":0,"prompt_n":338,"prompt_ms":127.18,"prompt_per_token_ms":0.37627218934911244,"prompt_per_second":2657.6505739896206,"predicted_n":4,"predicted_ms":118.279,"predicted_per_token_ms":39.42633333333333,"predicted_per_second":25.36375857083675}}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-e0aZqm70m4TUIBu7Es6is9D1lylxm9BE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609057,"id":"chatcmpl-e0aZqm70m4TUIBu7Es6is9D1lylxm9BE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609057,"id":"chatcmpl-e0aZqm70m4TUIBu7Es6is9D1lylxm9BE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609057,"id":"chatcmpl-e0aZqm70m4TUIBu7Es6is9D1lylxm9BE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-e0aZqm70m4TUIBu7Es6is9D1lylxm9BE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-e0aZqm70m4TUIBu7Es6is9D1lylxm9BE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.407,"prompt_per_token_ms":16.407,"prompt_per_second":60.94959468519534,"predicted_n":4,"predicted_ms":2.699,"predicted_per_token_ms":0.8996666666666666,"predicted_per_second":1111.5227862171175}}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-D5PCQx3tvd5bn1EOSrIBogaCdBbviuW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609057,"id":"chatcmpl-D5PCQx3tvd5bn1EOSrIBogaCdBbviuW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609057,"id":"chatcmpl-D5PCQx3tvd5bn1EOSrIBogaCdBbviuW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609057,"id":"chatcmpl-D5PCQx3tvd5bn1EOSrIBogaCdBbviuW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-D5PCQx3tvd5bn1EOSrIBogaCdBbviuW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-D5PCQx3tvd5bn1EOSrIBogaCdBbviuW8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.919,"prompt_per_token_ms":12.919,"prompt_per_second":77.40537193281213,"predicted_n":4,"predicted_ms":32.912,"predicted_per_token_ms":10.970666666666666,"predicted_per_second":91.15216334467672}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one,STO"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-memeL6LMwjMjwv1px6qf4wekXcBtrmkw","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":111.894,"prompt_per_token_ms":0.3485794392523365,"prompt_per_second":2868.7865301088527,"predicted_n":5,"predicted_ms":16.919,"predicted_per_token_ms":4.22975,"predicted_per_second":236.42059223358353}}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one,STO"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-5Q8N3ZMNCz0HUh9pa5Emnd6DkO3ejrU2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.4,"prompt_per_token_ms":5.4,"prompt_per_second":185.18518518518516,"predicted_n":5,"predicted_ms":32.417,"predicted_per_token_ms":8.10425,"predicted_per_second":123.3920473825462}}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-kn5Kn6UAbeFSHiYVwyz4on14d3VMxecp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.337,"prompt_per_token_ms":3.337,"prompt_per_second":299.6703626011387,"predicted_n":5,"predicted_ms":119.099,"predicted_per_token_ms":29.77475,"predicted_per_second":33.58550449625941}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-mbxhzGiqkjJMUtAuB5pgYnOh8KVscIef","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609057,"id":"chatcmpl-mbxhzGiqkjJMUtAuB5pgYnOh8KVscIef","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609057,"id":"chatcmpl-mbxhzGiqkjJMUtAuB5pgYnOh8KVscIef","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-mbxhzGiqkjJMUtAuB5pgYnOh8KVscIef","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-mbxhzGiqkjJMUtAuB5pgYnOh8KVscIef","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":17.316,"prompt_per_token_ms":17.316,"prompt_per_second":57.750057750057756,"predicted_n":5,"predicted_ms":14.824,"predicted_per_token_ms":3.706,"predicted_per_second":269.83270372369134}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-u7Ownaen4XhvYNCwTB4YdpbG05k9kT9s","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.386,"prompt_per_token_ms":5.386,"prompt_per_second":185.6665428889714,"predicted_n":5,"predicted_ms":25.832,"predicted_per_token_ms":6.458,"predicted_per_second":154.8467017652524}}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"EN"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-1p0uw0BVUTU5lisNQHNZlWqY3OZ74RaJ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":103.523,"prompt_per_token_ms":0.32250155763239874,"prompt_per_second":3100.7602175362,"predicted_n":3,"predicted_ms":30.124,"predicted_per_token_ms":15.062,"predicted_per_second":66.39224538573895}}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"EN"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-aw71T05wg08fDbV8TpHCdiJOMvEmKrHP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.699,"prompt_per_token_ms":5.699,"prompt_per_second":175.4693805930865,"predicted_n":3,"predicted_ms":6.139,"predicted_per_token_ms":3.0695,"predicted_per_second":325.78595862518324}}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-dc4aialIT8FOMLmD79fjmBKgF9CxRVQD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798609057,"id":"chatcmpl-dc4aialIT8FOMLmD79fjmBKgF9CxRVQD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798609057,"id":"chatcmpl-dc4aialIT8FOMLmD79fjmBKgF9CxRVQD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-dc4aialIT8FOMLmD79fjmBKgF9CxRVQD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-dc4aialIT8FOMLmD79fjmBKgF9CxRVQD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.301,"prompt_per_token_ms":9.301,"prompt_per_second":107.51532093323299,"predicted_n":3,"predicted_ms":18.265,"predicted_per_token_ms":9.1325,"predicted_per_second":109.49904188338351}}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-v3zY851sF85igD6zCq4ZKsSAP65dhIHO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609057,"id":"chatcmpl-v3zY851sF85igD6zCq4ZKsSAP65dhIHO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-v3zY851sF85igD6zCq4ZKsSAP65dhIHO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-v3zY851sF85igD6zCq4ZKsSAP65dhIHO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.85,"prompt_per_token_ms":2.85,"prompt_per_second":350.8771929824561,"predicted_n":3,"predicted_ms":12.229,"predicted_per_token_ms":6.1145,"predicted_per_second":163.54567012838336}}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,STOP tail"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Z2r8XJSAmJC32lRhdXPfltoX649dKuMD","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.823,"prompt_per_token_ms":2.823,"prompt_per_second":354.23308537017357,"predicted_n":8,"predicted_ms":27.772,"predicted_per_token_ms":3.967428571428571,"predicted_per_second":252.05242690479622}}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-zA3DbuG6dMEh2TsCjqlqCVo9tVL3r1TU","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.014,"prompt_per_token_ms":14.014,"prompt_per_second":71.35721421435707,"predicted_n":6,"predicted_ms":26.462,"predicted_per_token_ms":5.2924,"predicted_per_second":188.95019272919657}}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"P"}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-chjE87OzGo8JO3on41vLNolNTCrS4EYf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.021,"prompt_per_token_ms":3.021,"prompt_per_second":331.01621979476994,"predicted_n":8,"predicted_ms":28.587,"predicted_per_token_ms":4.083857142857143,"predicted_per_second":244.86654773148638}}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-BPpv9Wh8dmWEQM9HAEYhTfsafwSVNGBH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609057,"id":"chatcmpl-BPpv9Wh8dmWEQM9HAEYhTfsafwSVNGBH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609057,"id":"chatcmpl-BPpv9Wh8dmWEQM9HAEYhTfsafwSVNGBH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-BPpv9Wh8dmWEQM9HAEYhTfsafwSVNGBH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-BPpv9Wh8dmWEQM9HAEYhTfsafwSVNGBH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.437,"prompt_per_token_ms":10.437,"prompt_per_second":95.81297307655457,"predicted_n":6,"predicted_ms":34.375,"predicted_per_token_ms":6.875,"predicted_per_second":145.45454545454544}}

        data: [DONE]

- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VpGewDAU0krYMGqQ0oRRhKvnDnRPVBsR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.847,"prompt_per_token_ms":4.847,"prompt_per_second":206.31318341242005,"predicted_n":3,"predicted_ms":20.414,"predicted_per_token_ms":10.207,"predicted_per_second":97.97198001371606}}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609057,"id":"chatcmpl-i1VERP7wFDlkrcBQU4WnA6z0fMlCriiB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609057,"id":"chatcmpl-i1VERP7wFDlkrcBQU4WnA6z0fMlCriiB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609057,"id":"chatcmpl-i1VERP7wFDlkrcBQU4WnA6z0fMlCriiB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.449,"prompt_per_token_ms":8.449,"prompt_per_second":118.35720203574388,"predicted_n":3,"predicted_ms":23.233,"predicted_per_token_ms":11.6165,"predicted_per_second":86.08444884431627}}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,twoEND tail"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-gqiZeVHb1eBM1xkctmMtrv7vXyP7R5yj","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":95.454,"prompt_per_token_ms":0.29829374999999997,"prompt_per_second":3352.400108953004,"predicted_n":5,"predicted_ms":127.892,"predicted_per_token_ms":31.973,"predicted_per_second":31.276389453601478}}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,two"}}],"created":1798609058,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-IScsHbzokJnncUIsCYoi7AJUqtveHsyI","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.404,"prompt_per_token_ms":18.404,"prompt_per_second":54.33601391001956,"predicted_n":3,"predicted_ms":20.704,"predicted_per_token_ms":10.352,"predicted_per_second":96.59969088098917}}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-fdoRyjJ9cyHzUgI4gTxnxa3RlP1GCIQs","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609058,"id":"chatcmpl-fdoRyjJ9cyHzUgI4gTxnxa3RlP1GCIQs","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",twoE"}}],"created":1798609058,"id":"chatcmpl-fdoRyjJ9cyHzUgI4gTxnxa3RlP1GCIQs","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ND"}}],"created":1798609058,"id":"chatcmpl-fdoRyjJ9cyHzUgI4gTxnxa3RlP1GCIQs","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609058,"id":"chatcmpl-fdoRyjJ9cyHzUgI4gTxnxa3RlP1GCIQs","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-fdoRyjJ9cyHzUgI4gTxnxa3RlP1GCIQs","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-fdoRyjJ9cyHzUgI4gTxnxa3RlP1GCIQs","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.462,"prompt_per_token_ms":7.462,"prompt_per_second":134.01232913428035,"predicted_n":5,"predicted_ms":40.716,"predicted_per_token_ms":10.179,"predicted_per_second":98.24147755182237}}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-FuXTlNiZLZ7djw88BvPLP7TJYHu35Qtc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609058,"id":"chatcmpl-FuXTlNiZLZ7djw88BvPLP7TJYHu35Qtc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",two"}}],"created":1798609058,"id":"chatcmpl-FuXTlNiZLZ7djw88BvPLP7TJYHu35Qtc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":78.161,"prompt_per_token_ms":78.161,"prompt_per_second":12.794104476657155,"predicted_n":3,"predicted_ms":20.446,"predicted_per_token_ms":10.223,"predicted_per_second":97.81864423359092}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-FuXTlNiZLZ7djw88BvPLP7TJYHu35Qtc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-FuXTlNiZLZ7djw88BvPLP7TJYHu35Qtc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":78.161,"prompt_per_token_ms":78.161,"prompt_per_second":12.794104476657155,"predicted_n":3,"predicted_ms":20.446,"predicted_per_token_ms":10.223,"predicted_per_second":97.81864423359092}}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,ENDING tail"}}],"created":1798609057,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-lQxOYdEiTaril7wBUqguG5CKBI5tVj4A","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":99.738,"prompt_per_token_ms":0.31265830721003135,"prompt_per_second":3198.37975495799,"predicted_n":6,"predicted_ms":36.124,"predicted_per_token_ms":7.2248,"predicted_per_second":138.41213597608237}}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609058,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DQLeJKzAq8LKVvzoBUJ8h3Oz34q1tBSN","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.747,"prompt_per_token_ms":9.747,"prompt_per_second":102.59567046270648,"predicted_n":4,"predicted_ms":7.328,"predicted_per_token_ms":2.4426666666666668,"predicted_per_second":409.38864628820966}}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DING"}}],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-mMa3WzaBTMrpKAtDQi5jhfu6UMM8VmSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.883,"prompt_per_token_ms":7.883,"prompt_per_second":126.85525815045034,"predicted_n":6,"predicted_ms":31.318,"predicted_per_token_ms":6.2636,"predicted_per_second":159.65259595121015}}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-lAoaopl9Ep2uOLiWAoNMFvPXBie7Obl3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609058,"id":"chatcmpl-lAoaopl9Ep2uOLiWAoNMFvPXBie7Obl3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609058,"id":"chatcmpl-lAoaopl9Ep2uOLiWAoNMFvPXBie7Obl3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-lAoaopl9Ep2uOLiWAoNMFvPXBie7Obl3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-lAoaopl9Ep2uOLiWAoNMFvPXBie7Obl3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.733,"prompt_per_token_ms":11.733,"prompt_per_second":85.22969402539844,"predicted_n":4,"predicted_ms":28.995,"predicted_per_token_ms":9.665000000000001,"predicted_per_second":103.46611484738747}}

        data: [DONE]

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"N,O P Q R S"}}],"created":1798609058,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-gQsho4LZeigULwnz7jvdr4oRCtnRZ4yN","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":78.245,"prompt_per_token_ms":0.2437538940809969,"prompt_per_second":4102.498562208448,"predicted_n":7,"predicted_ms":34.856,"predicted_per_token_ms":5.809333333333334,"predicted_per_second":172.13679137020887}}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"N,"}}],"created":1798609058,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-3NeLBvUhoJEdxjp5SHyA040ZWXUwr3Ak","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.846,"prompt_per_token_ms":3.846,"prompt_per_second":260.01040041601664,"predicted_n":4,"predicted_ms":24.014,"predicted_per_token_ms":8.004666666666667,"predicted_per_second":124.9271258432581}}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",O"}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" P"}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Q"}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" R"}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" S"}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-UmYbIBMPTBkMf4UOCwAWSPltsvvMc6YA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.47,"prompt_per_token_ms":5.47,"prompt_per_second":182.81535648994517,"predicted_n":7,"predicted_ms":49.264,"predicted_per_token_ms":8.210666666666667,"predicted_per_second":121.79278986683988}}

        data: [DONE]

- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-SbAcO130c5GhHpV8HceS4On02TDmXOQi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798609058,"id":"chatcmpl-SbAcO130c5GhHpV8HceS4On02TDmXOQi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609058,"id":"chatcmpl-SbAcO130c5GhHpV8HceS4On02TDmXOQi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.722,"prompt_per_token_ms":15.722,"prompt_per_second":63.60513929525506,"predicted_n":4,"predicted_ms":21.659,"predicted_per_token_ms":7.219666666666666,"predicted_per_second":138.51054988688307}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-SbAcO130c5GhHpV8HceS4On02TDmXOQi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-SbAcO130c5GhHpV8HceS4On02TDmXOQi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.722,"prompt_per_token_ms":15.722,"prompt_per_second":63.60513929525506,"predicted_n":4,"predicted_ms":21.659,"predicted_per_token_ms":7.219666666666666,"predicted_per_second":138.51054988688307}}

        data: [DONE]

- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}}],"created":1798609058,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-SanRdeSxLOrse35caSInihUuYHFGjFOq","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":114.485,"prompt_per_token_ms":0.3566510903426791,"prompt_per_second":2803.860767786173,"predicted_n":17,"predicted_ms":104.183,"predicted_per_token_ms":6.5114375,"predicted_per_second":153.5759192958544}}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"go,"}}],"created":1798609058,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-IUnEL6sD2GNg6xZgKjoXsUVXQIqbrg81","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.241,"prompt_per_token_ms":7.241,"prompt_per_second":138.10247203424942,"predicted_n":12,"predicted_ms":65.118,"predicted_per_token_ms":5.919818181818181,"predicted_per_second":168.92410700574345}}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,one"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" much"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-aA9P25G3v1KwHJuxBs5PfVQzwp67r6ID","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":96.352,"prompt_per_token_ms":0.3001619937694704,"prompt_per_second":3331.5343739621385,"predicted_n":17,"predicted_ms":115.535,"predicted_per_token_ms":7.2209375,"predicted_per_second":138.48617302116241}}

        data: [DONE]

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-EahOi9jJLciXxBe00nrxDVb4aTePAtCX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,"}}],"created":1798609058,"id":"chatcmpl-EahOi9jJLciXxBe00nrxDVb4aTePAtCX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.504,"prompt_per_token_ms":8.504,"prompt_per_second":117.5917215428034,"predicted_n":12,"predicted_ms":77.043,"predicted_per_token_ms":7.003909090909091,"predicted_per_second":142.77741001778227}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-EahOi9jJLciXxBe00nrxDVb4aTePAtCX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-EahOi9jJLciXxBe00nrxDVb4aTePAtCX","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.504,"prompt_per_token_ms":8.504,"prompt_per_second":117.5917215428034,"predicted_n":12,"predicted_ms":77.043,"predicted_per_token_ms":7.003909090909091,"predicted_per_second":142.77741001778227}}

        data: [DONE]

- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}}],"created":1798609058,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-RaNpZuVgD2w6MakaPiAomZD0fv6q4dtd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":96.487,"prompt_per_token_ms":96.487,"prompt_per_second":10.36409049923824,"predicted_n":17,"predicted_ms":115.657,"predicted_per_token_ms":7.2285625,"predicted_per_second":138.34009182323595}}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-8FHLilu8gL7rW1ZcuMbHI4k14K9zr7Yx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,one two three four five six seven eight nine ten eleven twelve"}}],"created":1798609058,"id":"chatcmpl-8FHLilu8gL7rW1ZcuMbHI4k14K9zr7Yx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609058,"id":"chatcmpl-8FHLilu8gL7rW1ZcuMbHI4k14K9zr7Yx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so much"}}],"created":1798609058,"id":"chatcmpl-8FHLilu8gL7rW1ZcuMbHI4k14K9zr7Yx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609058,"id":"chatcmpl-8FHLilu8gL7rW1ZcuMbHI4k14K9zr7Yx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609058,"id":"chatcmpl-8FHLilu8gL7rW1ZcuMbHI4k14K9zr7Yx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609058,"id":"chatcmpl-8FHLilu8gL7rW1ZcuMbHI4k14K9zr7Yx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.987,"prompt_per_token_ms":9.987,"prompt_per_second":100.13016921998599,"predicted_n":17,"predicted_ms":112.518,"predicted_per_token_ms":7.032375,"predicted_per_second":142.1994703069731}}

        data: [DONE]

- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609058,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,one"}}],"created":1798609058,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609058,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" much"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609059,"id":"chatcmpl-a2Xk9o9VPwKLdL0l5HCA2E86USQTBAQn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.209,"prompt_per_token_ms":1.209,"prompt_per_second":827.1298593879238,"predicted_n":17,"predicted_ms":210.665,"predicted_per_token_ms":13.1665625,"predicted_per_second":75.94996795860727}}

        data: [DONE]

...
