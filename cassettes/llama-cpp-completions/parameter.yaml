# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:11:32Z', release: 3}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  exchanges: 39
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-ignored]
    bare-string whole bare-string:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bare-string whole, bare-string, whole, '{"id":"bare-string","emits":["Hello",",","END"," of"," the"," text"],"stop":["END"],"variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","source":"https://github.com/ollama/ollama/issues/5545"}']
    bare-string whole other-tokens:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bare-string whole, other-tokens, whole, '{"id":"bare-string","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","source":"https://github.com/ollama/ollama/issues/5545"}']
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-ignored]
    bare-string-is-one-stop whole:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop stream:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    empty-list whole:
      fingerprint: 4d3b23c3e03d
      recording: 1
      way: scripted
      stops:
      - []
    empty-list stream:
      fingerprint: 4d3b23c3e03d
      recording: 1
      way: scripted
      stops:
      - []
    empty-string whole:
      fingerprint: 713620b4550b
      recording: 1
      way: scripted
      stops:
      - ['']
    empty-string stream:
      fingerprint: 713620b4550b
      recording: 1
      way: scripted
      stops:
      - ['']
    duplicate whole:
      fingerprint: fe942a9a2fcf
      recording: 1
      way: scripted
      stops:
      - [END, END]
    duplicate stream:
      fingerprint: fe942a9a2fcf
      recording: 1
      way: scripted
      stops:
      - [END, END]
    longer-than-reply whole:
      fingerprint: f8aeca277d77
      recording: 1
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    longer-than-reply stream:
      fingerprint: f8aeca277d77
      recording: 1
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    fourth-stop whole:
      fingerprint: bb137ea70e12
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fourth-stop stream:
      fingerprint: bb137ea70e12
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    sixth-stop whole:
      fingerprint: e816dd112f06
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    sixth-stop stream:
      fingerprint: e816dd112f06
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    thirty-third-stop whole:
      fingerprint: fce9094b6906
      recording: 1
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    thirty-third-stop stream:
      fingerprint: fce9094b6906
      recording: 1
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out whole:
      fingerprint: 00440b4aeb2a
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out stream:
      fingerprint: 00440b4aeb2a
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    model-stops whole:
      fingerprint: 308aaef7f4eb
      recording: 1
      way: scripted
      stops:
      - [END]
    model-stops stream:
      fingerprint: 308aaef7f4eb
      recording: 1
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [bare-string whole, bare-string whole bare-string]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2lJpuriz2M7JzWwQ8TgFQuV5woOWQ2n7","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":151.314,"prompt_per_token_ms":0.47138317757009346,"prompt_per_second":2121.416392402554,"predicted_n":7,"predicted_ms":34.241,"predicted_per_token_ms":4.891571428571429,"predicted_per_second":204.433281738267}}'
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369922,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Arf9PMQUo3zlkBIdUzCseVHBoG2A3sf7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.848,"prompt_per_token_ms":2.848,"prompt_per_second":351.12359550561797,"predicted_n":7,"predicted_ms":55.269,"predicted_per_token_ms":7.8955714285714285,"predicted_per_second":126.65327760589118}}'
- stopcheck:
    cells: [bare-string whole bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369933,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-QRmwlIcm0gUO4AgOqOCLaHtEhhmo79xq","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.343,"prompt_per_token_ms":11.343,"prompt_per_second":88.16009873931058,"predicted_n":3,"predicted_ms":13.21,"predicted_per_token_ms":4.403333333333333,"predicted_per_second":227.1006813020439}}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369933,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-UJlc8umleHejTXx1g49tGeasoIBtKzWr","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":137.483,"prompt_per_token_ms":0.43098119122257056,"prompt_per_second":2320.286871831426,"predicted_n":9,"predicted_ms":68.876,"predicted_per_token_ms":7.6528888888888895,"predicted_per_second":130.66960915268018}}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-QV4uhdSPJrXoM1S2fuvv7Ie6s9FIAhNa","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.607,"prompt_per_token_ms":2.607,"prompt_per_second":383.5826620636747,"predicted_n":9,"predicted_ms":70.776,"predicted_per_token_ms":7.864,"predicted_per_second":127.16174974567652}}'
- stopcheck:
    cells: [bare-string stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-zoKvCYkjoIqAcqxcEs9e2n9eNBAilG5Y","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.262,"prompt_per_token_ms":2.262,"prompt_per_second":442.0866489832007,"predicted_n":7,"predicted_ms":103.535,"predicted_per_token_ms":14.790714285714285,"predicted_per_second":67.60998696093108}}

        data: [DONE]

- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JRUwgeGV088kLz3gldfzmuVjBxem4M2j","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.917,"prompt_per_token_ms":15.917,"prompt_per_second":62.82590940503864,"predicted_n":7,"predicted_ms":52.148,"predicted_per_token_ms":7.449714285714286,"predicted_per_second":134.23333589015877}}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter this room","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369923,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-aO5beZLAwWeaT9GtVVhD4lnzYH4ikPRn","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":149.718,"prompt_per_token_ms":0.466411214953271,"prompt_per_second":2144.0307778623815,"predicted_n":6,"predicted_ms":61.283,"predicted_per_token_ms":10.213833333333334,"predicted_per_second":97.90643408449324}}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Do Not Enter this room","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-5QTp8LfIyQ4vVGRu1OOd96J0D9sv0hDf","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.059,"prompt_per_token_ms":2.059,"prompt_per_second":485.67265662943174,"predicted_n":6,"predicted_ms":162.081,"predicted_per_token_ms":27.013499999999997,"predicted_per_second":37.01852777315047}}'
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PbIgoIHRgtChFaDTe1k3NOyi1hAdM94l"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PbIgoIHRgtChFaDTe1k3NOyi1hAdM94l"}

        data: {"choices":[{"text":" Enter","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PbIgoIHRgtChFaDTe1k3NOyi1hAdM94l"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PbIgoIHRgtChFaDTe1k3NOyi1hAdM94l"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PbIgoIHRgtChFaDTe1k3NOyi1hAdM94l"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-PbIgoIHRgtChFaDTe1k3NOyi1hAdM94l"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-PbIgoIHRgtChFaDTe1k3NOyi1hAdM94l","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.828,"prompt_per_token_ms":14.828,"prompt_per_second":67.43997841920691,"predicted_n":6,"predicted_ms":52.783,"predicted_per_token_ms":8.797166666666667,"predicted_per_second":113.67296288577762}}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Do","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nFYE2TMoNfs9OjXk4GmM3NR4znQUXGn4"}

        data: {"choices":[{"text":" Not","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nFYE2TMoNfs9OjXk4GmM3NR4znQUXGn4"}

        data: {"choices":[{"text":" Enter","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nFYE2TMoNfs9OjXk4GmM3NR4znQUXGn4"}

        data: {"choices":[{"text":" this","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nFYE2TMoNfs9OjXk4GmM3NR4znQUXGn4"}

        data: {"choices":[{"text":" room","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nFYE2TMoNfs9OjXk4GmM3NR4znQUXGn4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nFYE2TMoNfs9OjXk4GmM3NR4znQUXGn4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nFYE2TMoNfs9OjXk4GmM3NR4znQUXGn4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.073,"prompt_per_token_ms":3.073,"prompt_per_second":325.41490400260335,"predicted_n":6,"predicted_ms":40.029,"predicted_per_token_ms":6.671500000000001,"predicted_per_second":149.89132878662969}}

        data: [DONE]

- stopcheck:
    cells: [empty-list whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-t9GUjs2z4cNCTmdjhuXQ6CMnCEzzuDNt","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.996,"prompt_per_token_ms":0.09344548286604361,"prompt_per_second":10701.426856914255,"predicted_n":7,"predicted_ms":16.697,"predicted_per_token_ms":2.3852857142857142,"predicted_per_second":419.2369886806013}}'
- stopcheck:
    cells: [empty-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-1D6pcdr7ZlKKesn1VKNhtoMhe9RYI6In","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.31,"prompt_per_token_ms":5.31,"prompt_per_second":188.32391713747649,"predicted_n":7,"predicted_ms":23.648,"predicted_per_token_ms":3.378285714285714,"predicted_per_second":296.0081190798376}}'
- stopcheck:
    cells: [empty-list stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.166,"prompt_per_token_ms":4.166,"prompt_per_second":240.03840614498318,"predicted_n":7,"predicted_ms":16.74,"predicted_per_token_ms":2.391428571428571,"predicted_per_second":418.16009557945046}}

        data: [DONE]

- stopcheck:
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-SFgiw4FpzRXFjWlzYzh8Jn7IJbiYvxdx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.234,"prompt_per_token_ms":5.234,"prompt_per_second":191.05846388995033,"predicted_n":7,"predicted_ms":61.374,"predicted_per_token_ms":8.767714285714286,"predicted_per_second":114.05481148369016}}

        data: [DONE]

- stopcheck:
    cells: [empty-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-p4rCWQgVSJkbu043DZeZHJ1fgJeHonM9","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":42.252,"prompt_per_token_ms":0.13162616822429907,"prompt_per_second":7597.273501846066,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3PmgzQwhFswgeKeRZMNe4eGrVisGUHAA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.67,"prompt_per_token_ms":2.67,"prompt_per_second":374.53183520599254,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-3PmgzQwhFswgeKeRZMNe4eGrVisGUHAA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.67,"prompt_per_token_ms":2.67,"prompt_per_second":374.53183520599254,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

- stopcheck:
    cells: [duplicate whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-razhYsrSRU0Tz429YZZCiQeCHCEV07Dg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.631,"prompt_per_token_ms":2.631,"prompt_per_second":380.08361839604714,"predicted_n":3,"predicted_ms":7.374,"predicted_per_token_ms":2.4579999999999997,"predicted_per_second":406.83482506102524}}'
- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dl9TuKg3JYJ4xtM50Yf4K0geYlSVO8fZ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dl9TuKg3JYJ4xtM50Yf4K0geYlSVO8fZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dl9TuKg3JYJ4xtM50Yf4K0geYlSVO8fZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.167,"prompt_per_token_ms":5.167,"prompt_per_second":193.53590090961873,"predicted_n":3,"predicted_ms":8.644,"predicted_per_token_ms":2.8813333333333335,"predicted_per_second":347.0615455807496}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dl9TuKg3JYJ4xtM50Yf4K0geYlSVO8fZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.167,"prompt_per_token_ms":5.167,"prompt_per_second":193.53590090961873,"predicted_n":3,"predicted_ms":8.644,"predicted_per_token_ms":2.8813333333333335,"predicted_per_second":347.0615455807496}}

        data: [DONE]

- stopcheck:
    cells: [longer-than-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-K5n7UJ7MU075YtLvoVFe1qUeoWI4WxLX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.927,"prompt_per_token_ms":4.927,"prompt_per_second":202.9632636492795,"predicted_n":7,"predicted_ms":21.436,"predicted_per_token_ms":3.0622857142857143,"predicted_per_second":326.55346146669154}}'
- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA"}

        data: {"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-5Ag2tNuxbs60yGT74I1PzN39ta0rpVwA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.824,"prompt_per_token_ms":2.824,"prompt_per_second":354.10764872521247,"predicted_n":7,"predicted_ms":22.031,"predicted_per_token_ms":3.1472857142857142,"predicted_per_second":317.73410194725614}}

        data: [DONE]

- stopcheck:
    cells: [fourth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CmdNNObZ2z5aX0CKj4uenPRPCnNLQXFa","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.594,"prompt_per_token_ms":4.594,"prompt_per_second":217.67522855898997,"predicted_n":3,"predicted_ms":8.872,"predicted_per_token_ms":2.957333333333333,"predicted_per_second":338.14247069431923}}'
- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cfCN43nCkZjDVuCTSdPwW7jhzcp2uFMT"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cfCN43nCkZjDVuCTSdPwW7jhzcp2uFMT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cfCN43nCkZjDVuCTSdPwW7jhzcp2uFMT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.987,"prompt_per_token_ms":2.987,"prompt_per_second":334.7840642785403,"predicted_n":3,"predicted_ms":11.602,"predicted_per_token_ms":3.8673333333333333,"predicted_per_second":258.57610756766076}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-cfCN43nCkZjDVuCTSdPwW7jhzcp2uFMT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.987,"prompt_per_token_ms":2.987,"prompt_per_second":334.7840642785403,"predicted_n":3,"predicted_ms":11.602,"predicted_per_token_ms":3.8673333333333333,"predicted_per_second":258.57610756766076}}

        data: [DONE]

- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-QWtwWesZBSw1rd7NwM0OFcypoTQE2pKL","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.885,"prompt_per_token_ms":5.885,"prompt_per_second":169.92353440951572,"predicted_n":3,"predicted_ms":9.099,"predicted_per_token_ms":3.033,"predicted_per_second":329.7065611605671}}'
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hZLln0V7BlQ7E8EQ2rrDtHHgP3GkmW2r"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hZLln0V7BlQ7E8EQ2rrDtHHgP3GkmW2r"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hZLln0V7BlQ7E8EQ2rrDtHHgP3GkmW2r","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.847,"prompt_per_token_ms":4.847,"prompt_per_second":206.31318341242005,"predicted_n":3,"predicted_ms":7.421,"predicted_per_token_ms":2.473666666666667,"predicted_per_second":404.2581862282711}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hZLln0V7BlQ7E8EQ2rrDtHHgP3GkmW2r","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.847,"prompt_per_token_ms":4.847,"prompt_per_second":206.31318341242005,"predicted_n":3,"predicted_ms":7.421,"predicted_per_token_ms":2.473666666666667,"predicted_per_second":404.2581862282711}}

        data: [DONE]

- stopcheck:
    cells: [sixth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-3bWHDdKApFFLkptVQNePQ7z1NIwLGWvu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.879,"prompt_per_token_ms":2.879,"prompt_per_second":347.34282737061477,"predicted_n":3,"predicted_ms":9.643,"predicted_per_token_ms":3.2143333333333337,"predicted_per_second":311.1065021258944}}'
- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fQQK9REnvNsIhVKko2gIrEaWw1wLyr5E"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fQQK9REnvNsIhVKko2gIrEaWw1wLyr5E"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fQQK9REnvNsIhVKko2gIrEaWw1wLyr5E","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.836,"prompt_per_token_ms":4.836,"prompt_per_second":206.78246484698096,"predicted_n":3,"predicted_ms":10.888,"predicted_per_token_ms":3.6293333333333333,"predicted_per_second":275.5326965466569}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fQQK9REnvNsIhVKko2gIrEaWw1wLyr5E","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.836,"prompt_per_token_ms":4.836,"prompt_per_second":206.78246484698096,"predicted_n":3,"predicted_ms":10.888,"predicted_per_token_ms":3.6293333333333333,"predicted_per_second":275.5326965466569}}

        data: [DONE]

- stopcheck:
    cells: [thirty-third-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-N3D0wsP2Pj15ckKcc50DkE2CVAphSX1m","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.739,"prompt_per_token_ms":4.739,"prompt_per_second":211.01498206372653,"predicted_n":3,"predicted_ms":11.878,"predicted_per_token_ms":3.9593333333333334,"predicted_per_second":252.56777235224786}}'
- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-r4vmNrGvdDjegKlSR2gcwqLsRmlvHwPP"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-r4vmNrGvdDjegKlSR2gcwqLsRmlvHwPP"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-r4vmNrGvdDjegKlSR2gcwqLsRmlvHwPP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":46.051,"prompt_per_token_ms":46.051,"prompt_per_second":21.715055047664546,"predicted_n":3,"predicted_ms":10.8,"predicted_per_token_ms":3.6,"predicted_per_second":277.7777777777777}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-r4vmNrGvdDjegKlSR2gcwqLsRmlvHwPP","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":46.051,"prompt_per_token_ms":46.051,"prompt_per_second":21.715055047664546,"predicted_n":3,"predicted_ms":10.8,"predicted_per_token_ms":3.6,"predicted_per_second":277.7777777777777}}

        data: [DONE]

- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"ab tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Pm7UrysgBqhq4UqZzGQzmVGeAXVAEADu","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":46.278,"prompt_per_token_ms":0.14416822429906542,"prompt_per_second":6936.341242058861,"predicted_n":5,"predicted_ms":20.373,"predicted_per_token_ms":4.0746,"predicted_per_second":245.4228635939724}}'
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"ab tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-0FIc6dMqACA4AM4OtVtvWh5RZsKGMm5s","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.403,"prompt_per_token_ms":5.403,"prompt_per_second":185.08236165093467,"predicted_n":5,"predicted_ms":18.232,"predicted_per_token_ms":3.6464,"predicted_per_second":274.2430890741553}}'
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-feUWjLvBVsOStzHcXjl2gDG5LX6fT06D"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-feUWjLvBVsOStzHcXjl2gDG5LX6fT06D"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-feUWjLvBVsOStzHcXjl2gDG5LX6fT06D"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-feUWjLvBVsOStzHcXjl2gDG5LX6fT06D"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-feUWjLvBVsOStzHcXjl2gDG5LX6fT06D"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-feUWjLvBVsOStzHcXjl2gDG5LX6fT06D","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.924,"prompt_per_token_ms":4.924,"prompt_per_second":203.08692120227457,"predicted_n":5,"predicted_ms":17.961,"predicted_per_token_ms":3.5921999999999996,"predicted_per_second":278.38093647347034}}

        data: [DONE]

- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oDmPyLVJaaa5y5JqZ4bhWwTls5KXUvCp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oDmPyLVJaaa5y5JqZ4bhWwTls5KXUvCp"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oDmPyLVJaaa5y5JqZ4bhWwTls5KXUvCp"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oDmPyLVJaaa5y5JqZ4bhWwTls5KXUvCp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oDmPyLVJaaa5y5JqZ4bhWwTls5KXUvCp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-oDmPyLVJaaa5y5JqZ4bhWwTls5KXUvCp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.778,"prompt_per_token_ms":2.778,"prompt_per_second":359.9712023038157,"predicted_n":5,"predicted_ms":13.701,"predicted_per_token_ms":2.7402,"predicted_per_second":364.93686592219547}}

        data: [DONE]

- stopcheck:
    cells: [special-token-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a<|mark|>b tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-2pDz5NdOitlhc38ccxWbp9s21tvhVbmw","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":47.513,"prompt_per_token_ms":0.14801557632398754,"prompt_per_second":6756.045713804643,"predicted_n":7,"predicted_ms":29.476,"predicted_per_token_ms":4.210857142857143,"predicted_per_second":237.4813407517981}}'
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-bBdAiLNFvDEbQ9ju5OE1B8u0fCWBq8a6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.83,"prompt_per_token_ms":4.83,"prompt_per_second":207.0393374741201,"predicted_n":4,"predicted_ms":15.288,"predicted_per_token_ms":3.822,"predicted_per_second":261.6431187859759}}'
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm"}

        data: {"choices":[{"text":"<|","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm"}

        data: {"choices":[{"text":"mark","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm"}

        data: {"choices":[{"text":"|>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RtmzBz9xRojKNU6CKaQcGe3HKQxurQDm","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.966,"prompt_per_token_ms":4.966,"prompt_per_second":201.36931131695528,"predicted_n":7,"predicted_ms":62.952,"predicted_per_token_ms":8.993142857142857,"predicted_per_second":111.19583174482146}}

        data: [DONE]

- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hy7aHah05Kl9r2ZXeMpqHDbBBJZgunLJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hy7aHah05Kl9r2ZXeMpqHDbBBJZgunLJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hy7aHah05Kl9r2ZXeMpqHDbBBJZgunLJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hy7aHah05Kl9r2ZXeMpqHDbBBJZgunLJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.781,"prompt_per_token_ms":4.781,"prompt_per_second":209.16126333403056,"predicted_n":4,"predicted_ms":13.084,"predicted_per_token_ms":3.271,"predicted_per_second":305.71690614490984}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hy7aHah05Kl9r2ZXeMpqHDbBBJZgunLJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.781,"prompt_per_token_ms":4.781,"prompt_per_second":209.16126333403056,"predicted_n":4,"predicted_ms":13.084,"predicted_per_token_ms":3.271,"predicted_per_second":305.71690614490984}}

        data: [DONE]

- stopcheck:
    cells: [model-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a<|turn|>bEND tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-yTXWP7g0znKxCwd435XsO3L15dO9AfXP","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":47.243,"prompt_per_token_ms":0.147634375,"prompt_per_second":6773.490252524183,"predicted_n":6,"predicted_ms":20.344,"predicted_per_token_ms":3.3906666666666667,"predicted_per_second":294.92725127801805}}'
- stopcheck:
    cells: [model-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y7epkLRKYWtq53ud76pMOJxiJKaCpd17"}

        data: {"choices":[{"text":"<|turn|>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y7epkLRKYWtq53ud76pMOJxiJKaCpd17"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y7epkLRKYWtq53ud76pMOJxiJKaCpd17"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y7epkLRKYWtq53ud76pMOJxiJKaCpd17"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y7epkLRKYWtq53ud76pMOJxiJKaCpd17"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-y7epkLRKYWtq53ud76pMOJxiJKaCpd17"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-y7epkLRKYWtq53ud76pMOJxiJKaCpd17","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.304,"prompt_per_token_ms":3.304,"prompt_per_second":302.6634382566586,"predicted_n":6,"predicted_ms":67.423,"predicted_per_token_ms":11.237166666666667,"predicted_per_second":88.99040386811622}}

        data: [DONE]

...
