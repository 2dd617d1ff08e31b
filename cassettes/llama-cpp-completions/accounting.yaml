# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:11:32Z', release: 3}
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
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', logprobs-misaligned]
    logprobs whole split-match:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [logprobs whole, split-match, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs whole other-tokens:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [logprobs whole, other-tokens, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs whole stop-text:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [BCA]
      varies: [logprobs whole, stop-text, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4243"},{"bytes":"41"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["BCA"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 1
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
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Kjkg0kA5AmmgDhtz9QzcogHIGJ8rEsml","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.18,"prompt_per_token_ms":0.09090342679127726,"prompt_per_second":11000.68540095956,"predicted_n":22,"predicted_ms":100.94,"predicted_per_token_ms":4.588181818181818,"predicted_per_second":217.9512581731722}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"alpha","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Vjz7OYwsmaFaWDYaf7ImIJTLOc6r6yng","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.408,"prompt_per_token_ms":3.408,"prompt_per_second":293.42723004694835,"predicted_n":6,"predicted_ms":18.47,"predicted_per_token_ms":3.078333333333333,"predicted_per_second":324.85110990795886}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"alpha<<","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":"1-2-3-4","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":"-5-6-7-","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":"8-9-0-1","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":"-2-3-4-","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":"5-6>>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" goes","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" for","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" good","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" while","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" after","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" stop","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" has","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":" come","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":22,"prompt_tokens":321,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-YSY1LAYqM1aH2Bgo5cBuhVfF5Pk19igf","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.272,"prompt_per_token_ms":3.272,"prompt_per_second":305.6234718826406,"predicted_n":22,"predicted_ms":91.352,"predicted_per_token_ms":4.152363636363637,"predicted_per_second":240.82669235484718}}

        data: [DONE]

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-8KwsbI9I3maXMe11Y96I59eFCGiCnuO2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-8KwsbI9I3maXMe11Y96I59eFCGiCnuO2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-8KwsbI9I3maXMe11Y96I59eFCGiCnuO2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-8KwsbI9I3maXMe11Y96I59eFCGiCnuO2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-8KwsbI9I3maXMe11Y96I59eFCGiCnuO2"}

        data: {"choices":[{"text":"alpha","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-8KwsbI9I3maXMe11Y96I59eFCGiCnuO2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.844,"prompt_per_token_ms":5.844,"prompt_per_second":171.11567419575633,"predicted_n":6,"predicted_ms":24.865,"predicted_per_token_ms":4.144166666666666,"predicted_per_second":241.30303639654136}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-8KwsbI9I3maXMe11Y96I59eFCGiCnuO2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.844,"prompt_per_token_ms":5.844,"prompt_per_second":171.11567419575633,"predicted_n":6,"predicted_ms":24.865,"predicted_per_token_ms":4.144166666666666,"predicted_per_second":241.30303639654136}}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of it","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":581,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":581,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369919,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-9hcyFpWke5Ulst6dHHPH62jkYOAmBpaw","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":218.112,"prompt_per_token_ms":0.6816,"prompt_per_second":1467.1361502347418,"predicted_n":7,"predicted_ms":40.964,"predicted_per_token_ms":5.851999999999999,"predicted_per_second":170.88174982911826}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ko6w8AmpHT8PrTi4U2bjK1MRrgJKrZUZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":8.015,"prompt_per_token_ms":8.015,"prompt_per_second":124.76606363069244,"predicted_n":4,"predicted_ms":13.663,"predicted_per_token_ms":3.41575,"predicted_per_second":292.7614725902071}}'
- stopcheck:
    cells: [logprobs whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of it","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":582,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":582,"token":"END","bytes":[69,78,68],"logprob":0.0}]},{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-ku3DJh3T1eolxUBlLFebvi45GoNqFZLT","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":142.498,"prompt_per_token_ms":0.44530624999999996,"prompt_per_second":2245.645552920041,"predicted_n":6,"predicted_ms":39.141,"predicted_per_token_ms":6.523499999999999,"predicted_per_second":153.29194450831608}}'
- stopcheck:
    cells: [logprobs whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369932,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-PVwJCn58Xrojng9qFJWATApe1paYrPhC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.779,"prompt_per_token_ms":2.779,"prompt_per_second":359.84166966534724,"predicted_n":3,"predicted_ms":19.005,"predicted_per_token_ms":6.335,"predicted_per_second":157.85319652722967}}'
- stopcheck:
    cells: [logprobs whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of it","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369933,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-LyROoS8qm34dWTj7knxwXpoXsAImZw5l","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":143.174,"prompt_per_token_ms":0.44741875000000003,"prompt_per_second":2235.0426753460824,"predicted_n":8,"predicted_ms":62.49,"predicted_per_token_ms":7.81125,"predicted_per_second":128.02048327732436}}'
- stopcheck:
    cells: [logprobs whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369933,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-AexuXSvaBBwAPEhmgQRKza9LV1Grb9Ne","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.672,"prompt_per_token_ms":2.672,"prompt_per_second":374.25149700598803,"predicted_n":5,"predicted_ms":43.645,"predicted_per_token_ms":8.729000000000001,"predicted_per_second":114.56065986940084}}'
- stopcheck:
    cells: [logprobs whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,BCA of it","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":570,"token":"BC","bytes":[66,67],"logprob":0.0,"top_logprobs":[{"id":570,"token":"BC","bytes":[66,67],"logprob":0.0}]},{"id":65,"token":"A","bytes":[65],"logprob":0.0,"top_logprobs":[{"id":65,"token":"A","bytes":[65],"logprob":0.0}]},{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369933,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":3}},"id":"chatcmpl-R5vqJYSPyATS5NPonf0x93aZjNS7dqyw","timings":{"cache_n":3,"prompt_n":318,"prompt_ms":141.715,"prompt_per_token_ms":0.4456446540880503,"prompt_per_second":2243.9403027202484,"predicted_n":7,"predicted_ms":49.546,"predicted_per_token_ms":7.078,"predicted_per_second":141.28284826222097}}'
- stopcheck:
    cells: [logprobs whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369933,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-WAsfUSU9E7jb4GQ5Tbs3SMvACzf7rGt6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.611,"prompt_per_token_ms":2.611,"prompt_per_second":382.99502106472613,"predicted_n":4,"predicted_ms":24.768,"predicted_per_token_ms":6.192,"predicted_per_second":161.49870801033592}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": 1, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM"}

        data: {"choices":[{"text":",","index":0,"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":{"content":[{"id":581,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":581,"token":"EN","bytes":[69,78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM"}

        data: {"choices":[{"text":"D","index":0,"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM"}

        data: {"choices":[{"text":" of","index":0,"logprobs":{"content":[{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":535,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM"}

        data: {"choices":[{"text":" it","index":0,"logprobs":{"content":[{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":529,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-bsYYRlKvxMu7x7L0BFIBpveZs17chXzM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.046,"prompt_per_token_ms":2.046,"prompt_per_second":488.75855327468236,"predicted_n":7,"predicted_ms":64.659,"predicted_per_token_ms":9.237,"predicted_per_second":108.26025765941321}}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": 1, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Dk5RkwDS3huMUR3DliRJBdWienyyEpLU"}

        data: {"choices":[{"text":",","index":0,"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Dk5RkwDS3huMUR3DliRJBdWienyyEpLU"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":581,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":581,"token":"EN","bytes":[69,78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Dk5RkwDS3huMUR3DliRJBdWienyyEpLU"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":68,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Dk5RkwDS3huMUR3DliRJBdWienyyEpLU","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.904,"prompt_per_token_ms":1.904,"prompt_per_second":525.2100840336135,"predicted_n":4,"predicted_ms":19.607,"predicted_per_token_ms":4.90175,"predicted_per_second":204.00877237721224}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369920,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Dk5RkwDS3huMUR3DliRJBdWienyyEpLU","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.904,"prompt_per_token_ms":1.904,"prompt_per_second":525.2100840336135,"predicted_n":4,"predicted_ms":19.607,"predicted_per_token_ms":4.90175,"predicted_per_second":204.00877237721224}}

        data: [DONE]

...
