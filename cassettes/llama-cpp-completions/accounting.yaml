# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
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
    tries: 2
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
      string: '{"choices":[{"text":"Hello,END of it","index":0,"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-86N9ovcmeX7JcdQ5Bdm6maDhjnwDlaEx","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":33.709,"prompt_per_token_ms":0.10501246105919004,"prompt_per_second":9522.67940312676,"predicted_n":7,"predicted_ms":20.768,"predicted_per_token_ms":2.966857142857143,"predicted_per_second":337.05701078582433}}'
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
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-AlBMVzfQTu9F5kG051oAMmDBYAQ0KXB9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.222,"prompt_per_token_ms":2.222,"prompt_per_second":450.04500450045003,"predicted_n":4,"predicted_ms":9.742,"predicted_per_token_ms":2.4355,"predicted_per_second":410.5933073290905}}'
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
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd"}

        data: {"choices":[{"text":",","index":0,"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":{"content":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd"}

        data: {"choices":[{"text":"D","index":0,"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd"}

        data: {"choices":[{"text":" of","index":0,"logprobs":{"content":[{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd"}

        data: {"choices":[{"text":" it","index":0,"logprobs":{"content":[{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BsCnvTxe9S24Fg30Uiehi0PpsFXslLJd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.759,"prompt_per_token_ms":3.759,"prompt_per_second":266.02819898909286,"predicted_n":7,"predicted_ms":15.257,"predicted_per_token_ms":2.1795714285714287,"predicted_per_second":458.8057940617422}}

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
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fqOjWii5FmtBqsCxTkMEKn2h71J2cjWH"}

        data: {"choices":[{"text":",","index":0,"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fqOjWii5FmtBqsCxTkMEKn2h71J2cjWH"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":556,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fqOjWii5FmtBqsCxTkMEKn2h71J2cjWH"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":68,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]},"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fqOjWii5FmtBqsCxTkMEKn2h71J2cjWH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.329,"prompt_per_token_ms":3.329,"prompt_per_second":300.3905076599579,"predicted_n":4,"predicted_ms":9.291,"predicted_per_token_ms":2.32275,"predicted_per_second":430.5241631686578}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fqOjWii5FmtBqsCxTkMEKn2h71J2cjWH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.329,"prompt_per_token_ms":3.329,"prompt_per_second":300.3905076599579,"predicted_n":4,"predicted_ms":9.291,"predicted_per_token_ms":2.32275,"predicted_per_second":430.5241631686578}}

        data: [DONE]

...
