# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 14
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs whole 0 split-match:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: logprobs whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}'}
    logprobs whole 0 other-tokens:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: logprobs whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}'}
    logprobs whole 0 stop-text:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: {cell: logprobs whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4243"},{"bytes":"41"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["BCA"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}'}
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come"}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-eGOcMSPdZXjmA9uNVQAGmpx0GWdrZWuQ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":82.365,"prompt_per_token_ms":0.25658878504672894,"prompt_per_second":3897.2864687670735,"predicted_n":22,"predicted_ms":194.216,"predicted_per_token_ms":9.248380952380952,"predicted_per_second":108.12703381801705}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha"}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-yBfYf2W11T8tqrqHehLxeKokpMwfmx2f","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.769,"prompt_per_token_ms":6.769,"prompt_per_second":147.73230905599056,"predicted_n":6,"predicted_ms":28.308,"predicted_per_token_ms":5.6616,"predicted_per_second":176.62851490744663}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha<<"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1-2-3-4"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-5-6-7-"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8-9-0-1"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-2-3-4-"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5-6>>"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" good"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" while"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stop"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" come"}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609033,"id":"chatcmpl-08AowMK5szK1FQier5wVDsCicQMTuPtC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.192,"prompt_per_token_ms":1.192,"prompt_per_second":838.9261744966443,"predicted_n":22,"predicted_ms":132.515,"predicted_per_token_ms":6.310238095238095,"predicted_per_second":158.47262574048221}}

        data: [DONE]

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609033,"id":"chatcmpl-yblgoPJmr9szSzZ0kxpC6nkl1uW3lHqc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha"}}],"created":1798609033,"id":"chatcmpl-yblgoPJmr9szSzZ0kxpC6nkl1uW3lHqc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.053,"prompt_per_token_ms":12.053,"prompt_per_second":82.96689620841283,"predicted_n":6,"predicted_ms":23.967,"predicted_per_token_ms":4.7934,"predicted_per_second":208.62018608920602}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609033,"id":"chatcmpl-yblgoPJmr9szSzZ0kxpC6nkl1uW3lHqc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609033,"id":"chatcmpl-yblgoPJmr9szSzZ0kxpC6nkl1uW3lHqc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.053,"prompt_per_token_ms":12.053,"prompt_per_second":82.96689620841283,"predicted_n":6,"predicted_ms":23.967,"predicted_per_token_ms":4.7934,"predicted_per_second":208.62018608920602}}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":1104,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":1104,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ZyUuNdcBq3Uu2qaHRBxV90kOP0ABhOpA","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":96.142,"prompt_per_token_ms":0.29950778816199375,"prompt_per_second":3338.8113415572802,"predicted_n":7,"predicted_ms":36.719,"predicted_per_token_ms":6.119833333333333,"predicted_per_second":163.40314278711293}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-YTDmpKS36uEaRGVeW2FSucQzZFW95flj","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.214,"prompt_per_token_ms":12.214,"prompt_per_second":81.87326019322089,"predicted_n":4,"predicted_ms":10.601,"predicted_per_token_ms":3.533666666666667,"predicted_per_second":282.9921705499481}}'
- stopcheck:
    cells: [logprobs whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":1105,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":1105,"token":"END","bytes":[69,78,68],"logprob":0.0}]},{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609080,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Npewd5YEhlAqJwI6FJA3KB5ZomTUuXSE","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":81.479,"prompt_per_token_ms":0.25382866043613705,"prompt_per_second":3939.6654352655287,"predicted_n":6,"predicted_ms":19.243,"predicted_per_token_ms":3.8486,"predicted_per_second":259.8347451021151}}'
- stopcheck:
    cells: [logprobs whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609080,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-j3BBwCarleX5Oe6MSXRFlW5WRiqOKLEE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.365,"prompt_per_token_ms":4.365,"prompt_per_second":229.09507445589918,"predicted_n":3,"predicted_ms":8.618,"predicted_per_token_ms":4.309,"predicted_per_second":232.07240659085633}}'
- stopcheck:
    cells: [logprobs whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-8LFGTctbUxPrVRQfnxemoBHa0XKo5y6B","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":75.057,"prompt_per_token_ms":0.23382242990654206,"prompt_per_second":4276.74967025061,"predicted_n":8,"predicted_ms":107.082,"predicted_per_token_ms":15.29742857142857,"predicted_per_second":65.37046375674717}}'
- stopcheck:
    cells: [logprobs whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0RBVUgO3LFCORx9pz6Hn1GoXd9wDQKS2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.799,"prompt_per_token_ms":5.799,"prompt_per_second":172.4435247456458,"predicted_n":5,"predicted_ms":14.13,"predicted_per_token_ms":3.5325,"predicted_per_second":283.0856334041047}}'
- stopcheck:
    cells: [logprobs whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,BCA of it"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":1034,"token":"BC","bytes":[66,67],"logprob":0.0,"top_logprobs":[{"id":1034,"token":"BC","bytes":[66,67],"logprob":0.0}]},{"id":65,"token":"A","bytes":[65],"logprob":0.0,"top_logprobs":[{"id":65,"token":"A","bytes":[65],"logprob":0.0}]},{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-jasLUue4oiaUVc8oz6cm3cMA25vhdQJ4","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":74.59,"prompt_per_token_ms":0.23455974842767296,"prompt_per_second":4263.30607320016,"predicted_n":7,"predicted_ms":32.063,"predicted_per_token_ms":5.343833333333333,"predicted_per_second":187.13158469263635}}'
- stopcheck:
    cells: [logprobs whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ATV6bPeTrmHTLKtFIeDJ88AvVoesQU8t","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.483,"prompt_per_token_ms":1.483,"prompt_per_second":674.308833445718,"predicted_n":4,"predicted_ms":17.427,"predicted_per_token_ms":5.809,"predicted_per_second":172.14666896195558}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":1104,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":1104,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":784,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":740,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609033,"id":"chatcmpl-1pdUb4xVjWqYdYu5cMmpMiaztFpGtPH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.251,"prompt_per_token_ms":13.251,"prompt_per_second":75.4660025658441,"predicted_n":7,"predicted_ms":43.638,"predicted_per_token_ms":7.273,"predicted_per_second":137.49484394335212}}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609033,"id":"chatcmpl-Ktojj9o6H9GDaV9r07Yh74aCeSnsaL3c","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-Ktojj9o6H9GDaV9r07Yh74aCeSnsaL3c","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798609033,"id":"chatcmpl-Ktojj9o6H9GDaV9r07Yh74aCeSnsaL3c","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609033,"id":"chatcmpl-Ktojj9o6H9GDaV9r07Yh74aCeSnsaL3c","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609033,"id":"chatcmpl-Ktojj9o6H9GDaV9r07Yh74aCeSnsaL3c","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.883,"prompt_per_token_ms":3.883,"prompt_per_second":257.53283543651816,"predicted_n":4,"predicted_ms":19.994,"predicted_per_token_ms":6.664666666666666,"predicted_per_second":150.0450135040512}}

        data: [DONE]

...
