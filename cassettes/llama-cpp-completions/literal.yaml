# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  cells:
    other-case whole:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    other-case stream:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon whole:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon stream:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses whole:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses stream:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    inside-bold whole:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    inside-bold stream:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    hidden-by-bold whole:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    hidden-by-bold stream:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    alternation whole:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    alternation stream:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    dot whole:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    dot stream:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    unbalanced-bracket whole:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    unbalanced-bracket stream:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    backslash-n whole:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    backslash-n stream:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    quotes whole:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    quotes stream:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    comma whole:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    comma stream:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    html whole:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    html stream:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    percent whole:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    percent stream:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    template-braces whole:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    template-braces stream:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    looks-like-json whole:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    looks-like-json stream:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    nul-character whole:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    nul-character stream:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    in-the-prompt whole:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    in-the-prompt stream:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    straddles-the-prompt whole:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
    straddles-the-prompt stream:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
interactions:
- stopcheck:
    cells: [other-case whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"The answer: it depends on the weather today","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ycECrya60aGaTrywzNETppz76SEa61Oh","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":34.277,"prompt_per_token_ms":0.10678193146417446,"prompt_per_second":9364.880240394434,"predicted_n":9,"predicted_ms":79.621,"predicted_per_token_ms":8.846777777777778,"predicted_per_second":113.03550570829304}}'
- stopcheck:
    cells: [other-case whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"The answer: it depends on the weather today","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-oLDwq5KWRcepxxsdeF7UYxEHbLqZjr7w","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.644,"prompt_per_token_ms":5.644,"prompt_per_second":177.1793054571226,"predicted_n":9,"predicted_ms":22.432,"predicted_per_token_ms":2.4924444444444442,"predicted_per_second":401.2125534950071}}'
- stopcheck:
    cells: [other-case stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":" answer:","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":" depends","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":" weather","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":" today","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BTeoOYTLcfpLFCsbWgdI5znFVZfDCa5X","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.464,"prompt_per_token_ms":6.464,"prompt_per_second":154.70297029702968,"predicted_n":9,"predicted_ms":31.165,"predicted_per_token_ms":3.4627777777777777,"predicted_per_second":288.78549655061767}}

        data: [DONE]

- stopcheck:
    cells: [other-case stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":" answer:","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":" depends","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":" weather","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":" today","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tBvrkYMPkrMK25O0bqRPilsS5bKwq1bc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.824,"prompt_per_token_ms":3.824,"prompt_per_second":261.5062761506276,"predicted_n":9,"predicted_ms":28.512,"predicted_per_token_ms":3.168,"predicted_per_second":315.65656565656565}}

        data: [DONE]

- stopcheck:
    cells: [space-before-colon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"The Answer : it depends on the weather today","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-zUTNOEyU2Eihm8yiKj4gAFj9x7kqW0wM","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":47.994,"prompt_per_token_ms":0.14951401869158878,"prompt_per_second":6688.336042005251,"predicted_n":10,"predicted_ms":36.798,"predicted_per_token_ms":3.6798,"predicted_per_second":271.75389966846024}}'
- stopcheck:
    cells: [space-before-colon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"The Answer : it depends on the weather today","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-pDPbdtceiHW9Sc80VgPurXY0r01f7MiG","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.812,"prompt_per_token_ms":3.812,"prompt_per_second":262.3294858342078,"predicted_n":10,"predicted_ms":28.809,"predicted_per_token_ms":2.8809,"predicted_per_second":347.1137491756048}}'
- stopcheck:
    cells: [space-before-colon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" Answer","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" :","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" depends","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" weather","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":" today","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Kwyod7I32kxj4ALwSezjAi7ByKyURRBm","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.757,"prompt_per_token_ms":3.757,"prompt_per_second":266.1698163428267,"predicted_n":10,"predicted_ms":35.791,"predicted_per_token_ms":3.5790999999999995,"predicted_per_second":279.39984912408147}}

        data: [DONE]

- stopcheck:
    cells: [space-before-colon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"The","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":" Answer :","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":" depends","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":" weather","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":" today","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-x6seXJuN9vd90DWHSMkFEemTB4ESBrdf","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.911,"prompt_per_token_ms":3.911,"prompt_per_second":255.68908207619535,"predicted_n":10,"predicted_ms":57.078,"predicted_per_token_ms":5.707800000000001,"predicted_per_second":175.19885069553942}}

        data: [DONE]

- stopcheck:
    cells: [exact-among-near-misses whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"answer: no, Answer : no,Answer: yes it is so","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-t0gCCRihFDCZJuyjg8ZsaXsJj8N1j4XF","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.082,"prompt_per_token_ms":0.09371339563862928,"prompt_per_second":10670.833056312746,"predicted_n":11,"predicted_ms":56.339,"predicted_per_token_ms":5.121727272727273,"predicted_per_second":195.24663199559808}}'
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"answer: no, Answer : no,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-7SPR4f3P1Jm6bf3h4WYoQlr9AIDWxqNZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.324,"prompt_per_token_ms":3.324,"prompt_per_second":300.8423586040915,"predicted_n":6,"predicted_ms":12.081,"predicted_per_token_ms":2.0135,"predicted_per_second":496.6476285075739}}'
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"answer:","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" no,","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" Answer","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" :","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" no,Answ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":"er:","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":" so","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yfzgWNpYQDkoGcrxyJiI1HaLrU0kPvg8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.288,"prompt_per_token_ms":3.288,"prompt_per_second":304.1362530413625,"predicted_n":11,"predicted_ms":25.13,"predicted_per_token_ms":2.2845454545454547,"predicted_per_second":437.7238360525269}}

        data: [DONE]

- stopcheck:
    cells: [exact-among-near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"answer:","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nD6pT4CToTMWeNnRjVAr9rZ7L03TeBNN"}

        data: {"choices":[{"text":" no,","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nD6pT4CToTMWeNnRjVAr9rZ7L03TeBNN"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nD6pT4CToTMWeNnRjVAr9rZ7L03TeBNN"}

        data: {"choices":[{"text":" Answer :","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nD6pT4CToTMWeNnRjVAr9rZ7L03TeBNN"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nD6pT4CToTMWeNnRjVAr9rZ7L03TeBNN"}

        data: {"choices":[{"text":" no,","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nD6pT4CToTMWeNnRjVAr9rZ7L03TeBNN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.999,"prompt_per_token_ms":3.999,"prompt_per_second":250.06251562890722,"predicted_n":6,"predicted_ms":12.649,"predicted_per_token_ms":2.1081666666666665,"predicted_per_second":474.3457980868053}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nD6pT4CToTMWeNnRjVAr9rZ7L03TeBNN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.999,"prompt_per_token_ms":3.999,"prompt_per_second":250.06251562890722,"predicted_n":6,"predicted_ms":12.649,"predicted_per_token_ms":2.1081666666666665,"predicted_per_second":474.3457980868053}}

        data: [DONE]

- stopcheck:
    cells: [inside-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Done. **END** and then some more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-p5E0UtuDJ5JAt8XLV4InulxSvIw8KJe9","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.985,"prompt_per_token_ms":0.09652647975077881,"prompt_per_second":10359.85154106826,"predicted_n":7,"predicted_ms":14.415,"predicted_per_token_ms":2.059285714285714,"predicted_per_second":485.6052722858134}}'
- stopcheck:
    cells: [inside-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Done. **","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-h0T7ldYgIPyamKAaGVKMGDqgODDKb8oh","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.533,"prompt_per_token_ms":3.533,"prompt_per_second":283.04557033682426,"predicted_n":2,"predicted_ms":2.946,"predicted_per_token_ms":1.473,"predicted_per_second":678.8866259334691}}'
- stopcheck:
    cells: [inside-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Done.","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW"}

        data: {"choices":[{"text":" **END**","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW"}

        data: {"choices":[{"text":" some","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hoOiB9X7OCeLbqRvFtofJP0qOKyz95sW","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.234,"prompt_per_token_ms":2.234,"prompt_per_second":447.6275738585497,"predicted_n":7,"predicted_ms":19.381,"predicted_per_token_ms":2.7687142857142857,"predicted_per_second":361.17847376296373}}

        data: [DONE]

- stopcheck:
    cells: [inside-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Done.","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZuCUIjw7EdLoqdAByufPNmMqN4BmCnKf"}

        data: {"choices":[{"text":" **","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZuCUIjw7EdLoqdAByufPNmMqN4BmCnKf","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.568,"prompt_per_token_ms":2.568,"prompt_per_second":389.4080996884735,"predicted_n":2,"predicted_ms":4.166,"predicted_per_token_ms":2.083,"predicted_per_second":480.07681228996637}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZuCUIjw7EdLoqdAByufPNmMqN4BmCnKf","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.568,"prompt_per_token_ms":2.568,"prompt_per_second":389.4080996884735,"predicted_n":2,"predicted_ms":4.166,"predicted_per_token_ms":2.083,"predicted_per_second":480.07681228996637}}

        data: [DONE]

- stopcheck:
    cells: [hidden-by-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Done.\n**END** and then some more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-3O7vNWVwLi9V3pp5kYuCldRKBrU3VJUm","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.521,"prompt_per_token_ms":0.0950809968847352,"prompt_per_second":10517.348710723763,"predicted_n":8,"predicted_ms":22.919,"predicted_per_token_ms":2.864875,"predicted_per_second":349.055368907893}}'
- stopcheck:
    cells: [hidden-by-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Done.\n**END** and then some more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Ffj7jCScwUCmHoS5XZptYWO9phlkg1Tn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.2,"prompt_per_token_ms":3.2,"prompt_per_second":312.5,"predicted_n":8,"predicted_ms":21.259,"predicted_per_token_ms":2.657375,"predicted_per_second":376.31120937014913}}'
- stopcheck:
    cells: [hidden-by-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Done.","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":"**END**","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":" some","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uS3RhZ1LmCqd602ddG0dmwwcQSncvLeE","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.008,"prompt_per_token_ms":5.008,"prompt_per_second":199.68051118210863,"predicted_n":8,"predicted_ms":36.99,"predicted_per_token_ms":4.62375,"predicted_per_second":216.27466882941334}}

        data: [DONE]

- stopcheck:
    cells: [hidden-by-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Done.","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":"\n**END**","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":" some","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-M0Bg4FznNnjOfnaVOyzfTXIdceEa3XtY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.308,"prompt_per_token_ms":5.308,"prompt_per_second":188.39487565938208,"predicted_n":8,"predicted_ms":32.343,"predicted_per_token_ms":4.042875,"predicted_per_second":247.3487307918251}}

        data: [DONE]

- stopcheck:
    cells: [alternation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"1 < 2 end of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-UXbYUmBz1mgjg5fWX6bF7plXE4jYx51L","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.061,"prompt_per_token_ms":0.09364797507788163,"prompt_per_second":10678.28748211969,"predicted_n":8,"predicted_ms":52.039,"predicted_per_token_ms":6.504875,"predicted_per_second":153.73085570437556}}'
- stopcheck:
    cells: [alternation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"1 < 2 end of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vGwSK6147bjFwenzKcpe2Hk1onGbRkSJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.991,"prompt_per_token_ms":1.991,"prompt_per_second":502.260170768458,"predicted_n":8,"predicted_ms":20.67,"predicted_per_token_ms":2.58375,"predicted_per_second":387.0343492985002}}'
- stopcheck:
    cells: [alternation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"1","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":" <","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":" 2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dSYViLPvgPBli28APnSYCjZemxYFK0HU","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.058,"prompt_per_token_ms":5.058,"prompt_per_second":197.70660340055358,"predicted_n":8,"predicted_ms":36.812,"predicted_per_token_ms":4.6015,"predicted_per_second":217.32043898728676}}

        data: [DONE]

- stopcheck:
    cells: [alternation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"1","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":" < 2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":" end","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZKT7Flbe3Kzx00ZSnPKQ7m9stZiQjUpT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.816,"prompt_per_token_ms":2.816,"prompt_per_second":355.1136363636364,"predicted_n":8,"predicted_ms":35.017,"predicted_per_token_ms":4.377125,"predicted_per_second":228.4604620612845}}

        data: [DONE]

- stopcheck:
    cells: [dot whole, unbalanced-bracket whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"f(x).* and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-gHOfbKcvoTKHlFWlNfZAcIpYf61ryrUJ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.149,"prompt_per_token_ms":0.09080685358255453,"prompt_per_second":11012.384644413187,"predicted_n":9,"predicted_ms":13.888,"predicted_per_token_ms":1.543111111111111,"predicted_per_second":648.0414746543779}}'
- stopcheck:
    cells: [dot whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"f(x)","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-y716PIrtCCHMuNsrXGKerGbX4CWwpVYd","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.104,"prompt_per_token_ms":0.09066666666666666,"prompt_per_second":11029.411764705883,"predicted_n":5,"predicted_ms":9.101,"predicted_per_token_ms":1.8202000000000003,"predicted_per_second":549.3901769036369}}'
- stopcheck:
    cells: [dot stream, unbalanced-bracket stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"f","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":"(","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":")","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":".","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":"*","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uzRUBEnC6VTWMFppJPrV6P0GylLLGbnt","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.519,"prompt_per_token_ms":3.519,"prompt_per_second":284.1716396703609,"predicted_n":9,"predicted_ms":13.25,"predicted_per_token_ms":1.4722222222222223,"predicted_per_second":679.245283018868}}

        data: [DONE]

- stopcheck:
    cells: [dot stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"f","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zAlpCAOEaqbQQTIVlf9a107W01baiI0m"}

        data: {"choices":[{"text":"(","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zAlpCAOEaqbQQTIVlf9a107W01baiI0m"}

        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zAlpCAOEaqbQQTIVlf9a107W01baiI0m"}

        data: {"choices":[{"text":")","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zAlpCAOEaqbQQTIVlf9a107W01baiI0m"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zAlpCAOEaqbQQTIVlf9a107W01baiI0m","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.341,"prompt_per_token_ms":3.341,"prompt_per_second":299.3115833582759,"predicted_n":5,"predicted_ms":10.772,"predicted_per_token_ms":2.1544,"predicted_per_second":464.16635722242853}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-zAlpCAOEaqbQQTIVlf9a107W01baiI0m","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.341,"prompt_per_token_ms":3.341,"prompt_per_second":299.3115833582759,"predicted_n":5,"predicted_ms":10.772,"predicted_per_token_ms":2.1544,"predicted_per_second":464.16635722242853}}

        data: [DONE]

- stopcheck:
    cells: [unbalanced-bracket whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"f(x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-N85FRDPuw8GDd4zj6Fr1NzvIAqraGTDd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.938,"prompt_per_token_ms":1.938,"prompt_per_second":515.9958720330237,"predicted_n":4,"predicted_ms":36.654,"predicted_per_token_ms":9.1635,"predicted_per_second":109.12860806460412}}'
- stopcheck:
    cells: [unbalanced-bracket stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"f","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wr4awX4JR2H43v7Gp7kxIcW8pn44Yps7"}

        data: {"choices":[{"text":"(","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wr4awX4JR2H43v7Gp7kxIcW8pn44Yps7"}

        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wr4awX4JR2H43v7Gp7kxIcW8pn44Yps7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wr4awX4JR2H43v7Gp7kxIcW8pn44Yps7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.057,"prompt_per_token_ms":2.057,"prompt_per_second":486.14487117160917,"predicted_n":4,"predicted_ms":10.669,"predicted_per_token_ms":2.66725,"predicted_per_second":374.91798669041145}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Wr4awX4JR2H43v7Gp7kxIcW8pn44Yps7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.057,"prompt_per_token_ms":2.057,"prompt_per_second":486.14487117160917,"predicted_n":4,"predicted_ms":10.669,"predicted_per_token_ms":2.66725,"predicted_per_second":374.91798669041145}}

        data: [DONE]

- stopcheck:
    cells: [backslash-n whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one\ntwo\\nthree tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-AOGXGQcn4oT1B7GLyJikNFssj1tMZgyC","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":62.647,"prompt_per_token_ms":0.1951619937694704,"prompt_per_second":5123.948473191054,"predicted_n":7,"predicted_ms":18.181,"predicted_per_token_ms":2.5972857142857144,"predicted_per_second":385.01732577966004}}'
- stopcheck:
    cells: [backslash-n whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one\ntwo","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-oRrzXmUnRGxL2ZdHis1uXejxfEWXZMYd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.407,"prompt_per_token_ms":3.407,"prompt_per_second":293.513354857646,"predicted_n":4,"predicted_ms":8.978,"predicted_per_token_ms":2.2445,"predicted_per_second":445.53352639786146}}'
- stopcheck:
    cells: [backslash-n stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro"}

        data: {"choices":[{"text":"two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro"}

        data: {"choices":[{"text":"\\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro"}

        data: {"choices":[{"text":"three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-L7ED84YptB3RU3NvwoCQf81WqVTh9rro","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.985,"prompt_per_token_ms":1.985,"prompt_per_second":503.7783375314861,"predicted_n":7,"predicted_ms":20.617,"predicted_per_token_ms":2.9452857142857143,"predicted_per_second":339.525634185381}}

        data: [DONE]

- stopcheck:
    cells: [backslash-n stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eTKTP5FPvgd2Ac1eQEpwdlhxEYorvpOR"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eTKTP5FPvgd2Ac1eQEpwdlhxEYorvpOR"}

        data: {"choices":[{"text":"two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eTKTP5FPvgd2Ac1eQEpwdlhxEYorvpOR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-eTKTP5FPvgd2Ac1eQEpwdlhxEYorvpOR","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.82,"prompt_per_token_ms":3.82,"prompt_per_second":261.7801047120419,"predicted_n":4,"predicted_ms":7.84,"predicted_per_token_ms":1.96,"predicted_per_second":510.2040816326531}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-eTKTP5FPvgd2Ac1eQEpwdlhxEYorvpOR","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.82,"prompt_per_token_ms":3.82,"prompt_per_second":261.7801047120419,"predicted_n":4,"predicted_ms":7.84,"predicted_per_token_ms":1.96,"predicted_per_second":510.2040816326531}}

        data: [DONE]

- stopcheck:
    cells: [quotes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"END,\"END\" of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-7GM94MT89TGaw9jIw0D05s2h7slMWppW","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":62.517,"prompt_per_token_ms":0.1947570093457944,"prompt_per_second":5134.6033878784965,"predicted_n":6,"predicted_ms":16.098,"predicted_per_token_ms":2.683,"predicted_per_second":372.71710771524414}}'
- stopcheck:
    cells: [quotes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"END,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-EGiIbaAi0iSMoXCHIPs4tyKo4snFwBXq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.345,"prompt_per_token_ms":3.345,"prompt_per_second":298.9536621823617,"predicted_n":3,"predicted_ms":6.955,"predicted_per_token_ms":2.3183333333333334,"predicted_per_second":431.3443565780014}}'
- stopcheck:
    cells: [quotes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gAiBTP4CKY0n0q722X5TmYD5pkILTGZE"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gAiBTP4CKY0n0q722X5TmYD5pkILTGZE"}

        data: {"choices":[{"text":"\"END\"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gAiBTP4CKY0n0q722X5TmYD5pkILTGZE"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gAiBTP4CKY0n0q722X5TmYD5pkILTGZE"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gAiBTP4CKY0n0q722X5TmYD5pkILTGZE"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gAiBTP4CKY0n0q722X5TmYD5pkILTGZE"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gAiBTP4CKY0n0q722X5TmYD5pkILTGZE","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.825,"prompt_per_token_ms":3.825,"prompt_per_second":261.437908496732,"predicted_n":6,"predicted_ms":16.612,"predicted_per_token_ms":2.7686666666666664,"predicted_per_second":361.18468576932344}}

        data: [DONE]

- stopcheck:
    cells: [quotes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1RTLTBIQAL3HxfA13IrHee9LfZStvGZK"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1RTLTBIQAL3HxfA13IrHee9LfZStvGZK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-1RTLTBIQAL3HxfA13IrHee9LfZStvGZK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.114,"prompt_per_token_ms":2.114,"prompt_per_second":473.0368968779565,"predicted_n":3,"predicted_ms":7.773,"predicted_per_token_ms":2.5909999999999997,"predicted_per_second":385.951370127364}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-1RTLTBIQAL3HxfA13IrHee9LfZStvGZK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.114,"prompt_per_token_ms":2.114,"prompt_per_second":473.0368968779565,"predicted_n":3,"predicted_ms":7.773,"predicted_per_token_ms":2.5909999999999997,"predicted_per_second":385.951370127364}}

        data: [DONE]

- stopcheck:
    cells: [comma whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"b a;a,b and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-4Z3iuujwRsNVzgDHQPmLZGryxYC8jMar","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":28.072,"prompt_per_token_ms":0.08745171339563863,"prompt_per_second":11434.881732687376,"predicted_n":7,"predicted_ms":50.277,"predicted_per_token_ms":7.182428571428572,"predicted_per_second":139.22867315074487}}'
- stopcheck:
    cells: [comma whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"b a;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-csG0DpBDjbqFKMeDeIPjHKPBbxMYTfDo","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.043,"prompt_per_token_ms":2.043,"prompt_per_second":489.4762604013705,"predicted_n":4,"predicted_ms":10.316,"predicted_per_token_ms":2.579,"predicted_per_second":387.7471888328809}}'
- stopcheck:
    cells: [comma stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1"}

        data: {"choices":[{"text":";","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1"}

        data: {"choices":[{"text":"a,b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-VRwxLQlBrHMmbPLAbvTyQS0alsVlutE1","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.251,"prompt_per_token_ms":3.251,"prompt_per_second":307.59766225776684,"predicted_n":7,"predicted_ms":17.384,"predicted_per_token_ms":2.4834285714285715,"predicted_per_second":402.6691210308329}}

        data: [DONE]

- stopcheck:
    cells: [comma stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T1s2sEhcnttARYEJWoxA3HWpDqkmFbZg"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T1s2sEhcnttARYEJWoxA3HWpDqkmFbZg"}

        data: {"choices":[{"text":" a;","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T1s2sEhcnttARYEJWoxA3HWpDqkmFbZg"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T1s2sEhcnttARYEJWoxA3HWpDqkmFbZg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.229,"prompt_per_token_ms":3.229,"prompt_per_second":309.6934035305048,"predicted_n":4,"predicted_ms":6.577,"predicted_per_token_ms":1.64425,"predicted_per_second":608.1800212863008}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-T1s2sEhcnttARYEJWoxA3HWpDqkmFbZg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.229,"prompt_per_token_ms":3.229,"prompt_per_second":309.6934035305048,"predicted_n":4,"predicted_ms":6.577,"predicted_per_token_ms":1.64425,"predicted_per_second":608.1800212863008}}

        data: [DONE]

- stopcheck:
    cells: [html whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"<&>;<&amp;> and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-YD2LLYe0aWAKkXoPAgacCFsWYhOy0O4b","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":31.533,"prompt_per_token_ms":0.09823364485981309,"prompt_per_second":10179.811625915707,"predicted_n":6,"predicted_ms":16.772,"predicted_per_token_ms":2.7953333333333332,"predicted_per_second":357.7390889577868}}'
- stopcheck:
    cells: [html whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"<&>;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yBZT2GoGBNV6zg71DuoHYSNijDAFvu5o","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.865,"prompt_per_token_ms":3.865,"prompt_per_second":258.73221216041395,"predicted_n":3,"predicted_ms":6.232,"predicted_per_token_ms":2.0773333333333333,"predicted_per_second":481.3863928112965}}'
- stopcheck:
    cells: [html stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"<&>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k5BVW5fD4z0aN0zB8sHUoPFGALdJtJgM"}

        data: {"choices":[{"text":";","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k5BVW5fD4z0aN0zB8sHUoPFGALdJtJgM"}

        data: {"choices":[{"text":"<&amp;>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k5BVW5fD4z0aN0zB8sHUoPFGALdJtJgM"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k5BVW5fD4z0aN0zB8sHUoPFGALdJtJgM"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k5BVW5fD4z0aN0zB8sHUoPFGALdJtJgM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k5BVW5fD4z0aN0zB8sHUoPFGALdJtJgM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-k5BVW5fD4z0aN0zB8sHUoPFGALdJtJgM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.304,"prompt_per_token_ms":3.304,"prompt_per_second":302.6634382566586,"predicted_n":6,"predicted_ms":15.456,"predicted_per_token_ms":2.576,"predicted_per_second":388.1987577639752}}

        data: [DONE]

- stopcheck:
    cells: [html stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"<&>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ArC16CbdL51FIuh7Qw2vHA7jKokQzxgj"}

        data: {"choices":[{"text":";","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ArC16CbdL51FIuh7Qw2vHA7jKokQzxgj"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ArC16CbdL51FIuh7Qw2vHA7jKokQzxgj","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.004,"prompt_per_token_ms":2.004,"prompt_per_second":499.001996007984,"predicted_n":3,"predicted_ms":6.331,"predicted_per_token_ms":2.1103333333333336,"predicted_per_second":473.858790080556}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ArC16CbdL51FIuh7Qw2vHA7jKokQzxgj","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.004,"prompt_per_token_ms":2.004,"prompt_per_second":499.001996007984,"predicted_n":3,"predicted_ms":6.331,"predicted_per_token_ms":2.1103333333333336,"predicted_per_second":473.858790080556}}

        data: [DONE]

- stopcheck:
    cells: [percent whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a b;a%20b and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-wkkXO5uaIbJRtwtuRUUFnTkxIktJLsNT","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":27.588,"prompt_per_token_ms":0.08648275862068966,"prompt_per_second":11562.998405103668,"predicted_n":6,"predicted_ms":43.373,"predicted_per_token_ms":7.228833333333333,"predicted_per_second":138.3349088142393}}'
- stopcheck:
    cells: [percent whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a b;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-rKYyxfKxc8ThOy1Xb4x6ZzxnYgYnCpda","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.402,"prompt_per_token_ms":3.402,"prompt_per_second":293.9447383891828,"predicted_n":3,"predicted_ms":6.216,"predicted_per_token_ms":2.072,"predicted_per_second":482.6254826254826}}'
- stopcheck:
    cells: [percent stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-32HsUqmLliy6VK0MGen4IPN9s55xNvJr"}

        data: {"choices":[{"text":";","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-32HsUqmLliy6VK0MGen4IPN9s55xNvJr"}

        data: {"choices":[{"text":"a%20b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-32HsUqmLliy6VK0MGen4IPN9s55xNvJr"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-32HsUqmLliy6VK0MGen4IPN9s55xNvJr"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-32HsUqmLliy6VK0MGen4IPN9s55xNvJr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-32HsUqmLliy6VK0MGen4IPN9s55xNvJr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-32HsUqmLliy6VK0MGen4IPN9s55xNvJr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.496,"prompt_per_token_ms":3.496,"prompt_per_second":286.0411899313501,"predicted_n":6,"predicted_ms":12.174,"predicted_per_token_ms":2.029,"predicted_per_second":492.85362247412525}}

        data: [DONE]

- stopcheck:
    cells: [percent stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ToxKbOHOgdrZHIo3tnWUX6raqpPItoML"}

        data: {"choices":[{"text":";","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ToxKbOHOgdrZHIo3tnWUX6raqpPItoML"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ToxKbOHOgdrZHIo3tnWUX6raqpPItoML","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.981,"prompt_per_token_ms":2.981,"prompt_per_second":335.4579000335458,"predicted_n":3,"predicted_ms":49.866,"predicted_per_token_ms":16.622,"predicted_per_second":60.16123210203345}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ToxKbOHOgdrZHIo3tnWUX6raqpPItoML","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.981,"prompt_per_token_ms":2.981,"prompt_per_second":335.4579000335458,"predicted_n":3,"predicted_ms":49.866,"predicted_per_token_ms":16.622,"predicted_per_second":60.16123210203345}}

        data: [DONE]

- stopcheck:
    cells: [template-braces whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one;{{x}} and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-T6VrlB4FnZ3fJM27c6w64HzD30WUe1mf","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.117,"prompt_per_token_ms":0.09070716510903427,"prompt_per_second":11024.487412851598,"predicted_n":6,"predicted_ms":14.681,"predicted_per_token_ms":2.446833333333333,"predicted_per_second":408.69150602819974}}'
- stopcheck:
    cells: [template-braces whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one;","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ztXiY5pnSh7BaHuHhowRo5ERji0FxDVn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.336,"prompt_per_token_ms":3.336,"prompt_per_second":299.7601918465228,"predicted_n":3,"predicted_ms":6.32,"predicted_per_token_ms":2.106666666666667,"predicted_per_second":474.6835443037974}}'
- stopcheck:
    cells: [template-braces stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZIPIgjxksnE8ot1iAT5rga47dfQgjuj"}

        data: {"choices":[{"text":";","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZIPIgjxksnE8ot1iAT5rga47dfQgjuj"}

        data: {"choices":[{"text":"{{x}}","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZIPIgjxksnE8ot1iAT5rga47dfQgjuj"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZIPIgjxksnE8ot1iAT5rga47dfQgjuj"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZIPIgjxksnE8ot1iAT5rga47dfQgjuj"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BZIPIgjxksnE8ot1iAT5rga47dfQgjuj"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BZIPIgjxksnE8ot1iAT5rga47dfQgjuj","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.994,"prompt_per_token_ms":1.994,"prompt_per_second":501.5045135406219,"predicted_n":6,"predicted_ms":12.692,"predicted_per_token_ms":2.1153333333333335,"predicted_per_second":472.7387330601954}}

        data: [DONE]

- stopcheck:
    cells: [template-braces stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k7O0YA1EVTHim1xE7DXJGQVn5EFeoDQx"}

        data: {"choices":[{"text":";","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k7O0YA1EVTHim1xE7DXJGQVn5EFeoDQx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-k7O0YA1EVTHim1xE7DXJGQVn5EFeoDQx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.711,"prompt_per_token_ms":3.711,"prompt_per_second":269.46914578280786,"predicted_n":3,"predicted_ms":3.491,"predicted_per_token_ms":1.1636666666666666,"predicted_per_second":859.352621025494}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234496,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-k7O0YA1EVTHim1xE7DXJGQVn5EFeoDQx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.711,"prompt_per_token_ms":3.711,"prompt_per_second":269.46914578280786,"predicted_n":3,"predicted_ms":3.491,"predicted_per_token_ms":1.1636666666666666,"predicted_per_second":859.352621025494}}

        data: [DONE]

- stopcheck:
    cells: [looks-like-json whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"it is:null and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-4eqowfBvC9Q03T6fIur55xrF4dF1DY3I","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":43.237,"prompt_per_token_ms":0.13469470404984424,"prompt_per_second":7424.196868422879,"predicted_n":7,"predicted_ms":63.989,"predicted_per_token_ms":9.141285714285713,"predicted_per_second":109.39380205972901}}'
- stopcheck:
    cells: [looks-like-json whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"it is:","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Oe8IDTjaJeO0dOm2hTHbCXdXquC4NGQu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.799,"prompt_per_token_ms":2.799,"prompt_per_second":357.27045373347624,"predicted_n":4,"predicted_ms":13.762,"predicted_per_token_ms":3.4405,"predicted_per_second":290.6554279901177}}'
- stopcheck:
    cells: [looks-like-json stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW"}

        data: {"choices":[{"text":":","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW"}

        data: {"choices":[{"text":"null","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GsIUIZEqs0JwgjlfKMZfKEvJd3B04mtW","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.394,"prompt_per_token_ms":5.394,"prompt_per_second":185.39117538005192,"predicted_n":7,"predicted_ms":24.732,"predicted_per_token_ms":3.533142857142857,"predicted_per_second":283.0341258288857}}

        data: [DONE]

- stopcheck:
    cells: [looks-like-json stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"it","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uHTcoI85FgVXWlo01lg14zt536v01fA6"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uHTcoI85FgVXWlo01lg14zt536v01fA6"}

        data: {"choices":[{"text":":","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uHTcoI85FgVXWlo01lg14zt536v01fA6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-uHTcoI85FgVXWlo01lg14zt536v01fA6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.313,"prompt_per_token_ms":6.313,"prompt_per_second":158.4032947885316,"predicted_n":4,"predicted_ms":11.024,"predicted_per_token_ms":2.756,"predicted_per_second":362.844702467344}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uHTcoI85FgVXWlo01lg14zt536v01fA6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.313,"prompt_per_token_ms":6.313,"prompt_per_second":158.4032947885316,"predicted_n":4,"predicted_ms":11.024,"predicted_per_token_ms":2.756,"predicted_per_second":362.844702467344}}

        data: [DONE]

- stopcheck:
    cells: [nul-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a,a\u0000b tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-yAUVQ8q72HDNWEbiCNHCLESlBi06lcz7","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":43.542,"prompt_per_token_ms":0.1356448598130841,"prompt_per_second":7372.192365991456,"predicted_n":5,"predicted_ms":14.579,"predicted_per_token_ms":2.9158,"predicted_per_second":342.95905068934763}}'
- stopcheck:
    cells: [nul-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-v2iXbpSUQURiNSJpSOpn05PG71GN7iH2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.089,"prompt_per_token_ms":5.089,"prompt_per_second":196.5022597759874,"predicted_n":3,"predicted_ms":8.378,"predicted_per_token_ms":2.792666666666667,"predicted_per_second":358.08068751492004}}'
- stopcheck:
    cells: [nul-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L9Yv9jNUnKrP00C4q86KPSSbBUDVnqdx"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L9Yv9jNUnKrP00C4q86KPSSbBUDVnqdx"}

        data: {"choices":[{"text":"a\u0000b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L9Yv9jNUnKrP00C4q86KPSSbBUDVnqdx"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L9Yv9jNUnKrP00C4q86KPSSbBUDVnqdx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L9Yv9jNUnKrP00C4q86KPSSbBUDVnqdx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-L9Yv9jNUnKrP00C4q86KPSSbBUDVnqdx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.895,"prompt_per_token_ms":2.895,"prompt_per_second":345.4231433506045,"predicted_n":5,"predicted_ms":21.392,"predicted_per_token_ms":4.2783999999999995,"predicted_per_second":233.7322363500374}}

        data: [DONE]

- stopcheck:
    cells: [nul-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Hr4tzHIgoYgAogEZveMcg6yxcIgTjsO6"}

        data: {"choices":[{"text":"a,","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Hr4tzHIgoYgAogEZveMcg6yxcIgTjsO6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Hr4tzHIgoYgAogEZveMcg6yxcIgTjsO6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.746,"prompt_per_token_ms":2.746,"prompt_per_second":364.1660597232338,"predicted_n":3,"predicted_ms":9.522,"predicted_per_token_ms":3.174,"predicted_per_second":315.05986137366097}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Hr4tzHIgoYgAogEZveMcg6yxcIgTjsO6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.746,"prompt_per_token_ms":2.746,"prompt_per_second":364.1660597232338,"predicted_n":3,"predicted_ms":9.522,"predicted_per_token_ms":3.174,"predicted_per_second":315.05986137366097}}

        data: [DONE]

- stopcheck:
    cells: [in-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there my friend","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":353,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-BkGIqxSXxTmnixfMg9iTcpHqLjJVhNzb","timings":{"cache_n":0,"prompt_n":353,"prompt_ms":43.024,"prompt_per_token_ms":0.12188101983002833,"prompt_per_second":8204.722945332838,"predicted_n":5,"predicted_ms":59.421,"predicted_per_token_ms":11.8842,"predicted_per_second":84.14533582403527}}'
- stopcheck:
    cells: [in-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there my friend","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":353,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":352}},"id":"chatcmpl-mbjuQp7lBZFDc2hZXmOZHgoP7XYEYJVo","timings":{"cache_n":352,"prompt_n":1,"prompt_ms":2.85,"prompt_per_token_ms":2.85,"prompt_per_second":350.8771929824561,"predicted_n":5,"predicted_ms":16.493,"predicted_per_token_ms":3.2985999999999995,"predicted_per_second":303.1589159037167}}'
- stopcheck:
    cells: [in-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UYcYAzI1WYVg7Kq71eU45Tn54RcImcR8"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UYcYAzI1WYVg7Kq71eU45Tn54RcImcR8"}

        data: {"choices":[{"text":" my","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UYcYAzI1WYVg7Kq71eU45Tn54RcImcR8"}

        data: {"choices":[{"text":" friend","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UYcYAzI1WYVg7Kq71eU45Tn54RcImcR8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-UYcYAzI1WYVg7Kq71eU45Tn54RcImcR8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":353,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":352}},"id":"chatcmpl-UYcYAzI1WYVg7Kq71eU45Tn54RcImcR8","timings":{"cache_n":352,"prompt_n":1,"prompt_ms":2.864,"prompt_per_token_ms":2.864,"prompt_per_second":349.1620111731844,"predicted_n":5,"predicted_ms":16.488,"predicted_per_token_ms":3.2976,"predicted_per_second":303.2508491023775}}

        data: [DONE]

- stopcheck:
    cells: [in-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-70b6y26h1JA3XEVa3DexELEKqjVYVX9O"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-70b6y26h1JA3XEVa3DexELEKqjVYVX9O"}

        data: {"choices":[{"text":" my","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-70b6y26h1JA3XEVa3DexELEKqjVYVX9O"}

        data: {"choices":[{"text":" friend","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-70b6y26h1JA3XEVa3DexELEKqjVYVX9O"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-70b6y26h1JA3XEVa3DexELEKqjVYVX9O"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":353,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":352}},"id":"chatcmpl-70b6y26h1JA3XEVa3DexELEKqjVYVX9O","timings":{"cache_n":352,"prompt_n":1,"prompt_ms":3.105,"prompt_per_token_ms":3.105,"prompt_per_second":322.061191626409,"predicted_n":5,"predicted_ms":17.286,"predicted_per_token_ms":3.4572000000000003,"predicted_per_second":289.2514173319449}}

        data: [DONE]

- stopcheck:
    cells: [straddles-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there my friend","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-OUDBuD4rG0Hf7f0bez3u2uDAkaCGMoFY","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":43.255,"prompt_per_token_ms":0.13475077881619937,"prompt_per_second":7421.107386429315,"predicted_n":5,"predicted_ms":19.563,"predicted_per_token_ms":3.9126,"predicted_per_second":255.58452180135973}}'
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there my friend","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-DMZCmtn8Pq5R8S8UR7E1FKx3QMhr5LB2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.739,"prompt_per_token_ms":4.739,"prompt_per_second":211.01498206372653,"predicted_n":5,"predicted_ms":14.228,"predicted_per_token_ms":2.8456,"predicted_per_second":351.41973573235873}}'
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yyO1aONqdvnMB6eEqVyMP7hXIV4RJeku"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yyO1aONqdvnMB6eEqVyMP7hXIV4RJeku"}

        data: {"choices":[{"text":" my","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yyO1aONqdvnMB6eEqVyMP7hXIV4RJeku"}

        data: {"choices":[{"text":" friend","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yyO1aONqdvnMB6eEqVyMP7hXIV4RJeku"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yyO1aONqdvnMB6eEqVyMP7hXIV4RJeku"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yyO1aONqdvnMB6eEqVyMP7hXIV4RJeku","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.742,"prompt_per_token_ms":4.742,"prompt_per_second":210.88148460565162,"predicted_n":5,"predicted_ms":14.38,"predicted_per_token_ms":2.8760000000000003,"predicted_per_second":347.7051460361613}}

        data: [DONE]

- stopcheck:
    cells: [straddles-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vS2MyqNAYukQ1C7lrtXJXegc9z4fJhnH"}

        data: {"choices":[{"text":" there","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vS2MyqNAYukQ1C7lrtXJXegc9z4fJhnH"}

        data: {"choices":[{"text":" my","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vS2MyqNAYukQ1C7lrtXJXegc9z4fJhnH"}

        data: {"choices":[{"text":" friend","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vS2MyqNAYukQ1C7lrtXJXegc9z4fJhnH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vS2MyqNAYukQ1C7lrtXJXegc9z4fJhnH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vS2MyqNAYukQ1C7lrtXJXegc9z4fJhnH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.034,"prompt_per_token_ms":5.034,"prompt_per_second":198.6491855383393,"predicted_n":5,"predicted_ms":14.201,"predicted_per_token_ms":2.8402000000000003,"predicted_per_second":352.0878811351313}}

        data: [DONE]

...
