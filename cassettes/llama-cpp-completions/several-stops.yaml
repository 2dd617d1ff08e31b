# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  cells:
    earliest-in-text whole:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    earliest-in-text stream:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    one-token-listed-last whole:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    one-token-listed-last stream:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    one-token-listed-first whole:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
    one-token-listed-first stream:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
    nested-in-one-token whole:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-in-one-token stream:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-across-tokens whole:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-across-tokens stream:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    held-for-one-ended-by-other whole:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
    held-for-one-ended-by-other stream:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
    one-is-prefix-of-other whole:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
    one-is-prefix-of-other stream:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
    shared-prefix whole:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
    shared-prefix stream:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
    second-starts-inside-first whole:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
    second-starts-inside-first stream:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
    longest-prefix-is-held whole:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
    longest-prefix-is-held stream:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
    not-joined whole:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
    not-joined stream:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
    concurrent-requests whole:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
    concurrent-requests stream:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
    two-choices whole:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices stream:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-held whole:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
    two-choices-held stream:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
interactions:
- stopcheck:
    cells: [earliest-in-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,END two,STOP three","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-wqzOP55EOqZz6DH69wd3gFfY3BBGd2bg","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":45.769,"prompt_per_token_ms":0.14258255451713395,"prompt_per_second":7013.480740239027,"predicted_n":8,"predicted_ms":74.502,"predicted_per_token_ms":9.31275,"predicted_per_second":107.3796676599286}}'
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uSHzf3PF4NEEVOVQsyY0jwdgeAuTppFE","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.696,"prompt_per_token_ms":4.696,"prompt_per_second":212.94718909710394,"predicted_n":3,"predicted_ms":4.973,"predicted_per_token_ms":1.6576666666666666,"predicted_per_second":603.2575909913533}}'
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":"STOP","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Wk1odu2AocqBzzvmd6840Ofdrjh20zBw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.603,"prompt_per_token_ms":4.603,"prompt_per_second":217.24961981316534,"predicted_n":8,"predicted_ms":27.932,"predicted_per_token_ms":3.4915,"predicted_per_second":286.409852498926}}

        data: [DONE]

- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3EfhBatWNFWngcU4FZOh7BYHadYyYgx"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3EfhBatWNFWngcU4FZOh7BYHadYyYgx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X3EfhBatWNFWngcU4FZOh7BYHadYyYgx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.628,"prompt_per_token_ms":4.628,"prompt_per_second":216.076058772688,"predicted_n":3,"predicted_ms":12.838,"predicted_per_token_ms":4.279333333333333,"predicted_per_second":233.68125876304725}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-X3EfhBatWNFWngcU4FZOh7BYHadYyYgx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.628,"prompt_per_token_ms":4.628,"prompt_per_second":216.076058772688,"predicted_n":3,"predicted_ms":12.838,"predicted_per_token_ms":4.279333333333333,"predicted_per_second":233.68125876304725}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello END STOP! tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-KjhOozLNYEz3cJX1A8RmWmMa70qh1QV7","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":47.271,"prompt_per_token_ms":0.14726168224299066,"prompt_per_second":6790.632734657613,"predicted_n":5,"predicted_ms":13.263,"predicted_per_token_ms":2.6526,"predicted_per_second":376.9886149438287}}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JcRqaWTkiAvpIgceg3uCTcpkMZre6fhr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.665,"prompt_per_token_ms":2.665,"prompt_per_second":375.234521575985,"predicted_n":3,"predicted_ms":6.939,"predicted_per_token_ms":2.313,"predicted_per_second":432.338953739732}}'
- stopcheck:
    cells: [one-token-listed-last stream, one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGDDqqHaCyQpGlMl97Hb3ukgXEiHdzSd"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGDDqqHaCyQpGlMl97Hb3ukgXEiHdzSd"}

        data: {"choices":[{"text":"END STOP!","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGDDqqHaCyQpGlMl97Hb3ukgXEiHdzSd"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGDDqqHaCyQpGlMl97Hb3ukgXEiHdzSd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGDDqqHaCyQpGlMl97Hb3ukgXEiHdzSd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CGDDqqHaCyQpGlMl97Hb3ukgXEiHdzSd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.973,"prompt_per_token_ms":4.973,"prompt_per_second":201.08586366378444,"predicted_n":5,"predicted_ms":17.711,"predicted_per_token_ms":3.5422,"predicted_per_second":282.3104285472306}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yw5JlyRn4PEsPt5Cm62AhjE6x4He0PQO"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yw5JlyRn4PEsPt5Cm62AhjE6x4He0PQO"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yw5JlyRn4PEsPt5Cm62AhjE6x4He0PQO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.32,"prompt_per_token_ms":5.32,"prompt_per_second":187.96992481203006,"predicted_n":3,"predicted_ms":10.857,"predicted_per_token_ms":3.6189999999999998,"predicted_per_second":276.3194252555955}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yw5JlyRn4PEsPt5Cm62AhjE6x4He0PQO","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.32,"prompt_per_token_ms":5.32,"prompt_per_second":187.96992481203006,"predicted_n":3,"predicted_ms":10.857,"predicted_per_token_ms":3.6189999999999998,"predicted_per_second":276.3194252555955}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-XymZ2p4i4UGadF9QjFe5EFRbfYtfoyvI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.625,"prompt_per_token_ms":2.625,"prompt_per_second":380.95238095238096,"predicted_n":3,"predicted_ms":4.866,"predicted_per_token_ms":1.6219999999999999,"predicted_per_second":616.5228113440198}}'
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5JxdX0WO1ORp3qwnS6RRUDrM8VD2hrlp"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5JxdX0WO1ORp3qwnS6RRUDrM8VD2hrlp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-5JxdX0WO1ORp3qwnS6RRUDrM8VD2hrlp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":45.433,"prompt_per_token_ms":45.433,"prompt_per_second":22.01043294521603,"predicted_n":3,"predicted_ms":10.744,"predicted_per_token_ms":3.5813333333333333,"predicted_per_second":279.2256142963514}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-5JxdX0WO1ORp3qwnS6RRUDrM8VD2hrlp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":45.433,"prompt_per_token_ms":45.433,"prompt_per_second":22.01043294521603,"predicted_n":3,"predicted_ms":10.744,"predicted_per_token_ms":3.5813333333333333,"predicted_per_second":279.2256142963514}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xabc tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-y6jxAN2weE96zFd5BwPDu7PM36pDPewe","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":46.542,"prompt_per_token_ms":0.14499065420560747,"prompt_per_second":6896.996261441279,"predicted_n":4,"predicted_ms":15.853,"predicted_per_token_ms":3.96325,"predicted_per_second":252.31817321642592}}'
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-re3m1PvdUU38wKuB7DxvziLgjG14k7n2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":45.663,"prompt_per_token_ms":45.663,"prompt_per_second":21.899568578499004,"predicted_n":2,"predicted_ms":4.78,"predicted_per_token_ms":2.39,"predicted_per_second":418.41004184100416}}'
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lIM91RSj6SHwvr6NSAQjz55BVS9KC3pJ"}

        data: {"choices":[{"text":"abc","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lIM91RSj6SHwvr6NSAQjz55BVS9KC3pJ"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lIM91RSj6SHwvr6NSAQjz55BVS9KC3pJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lIM91RSj6SHwvr6NSAQjz55BVS9KC3pJ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-lIM91RSj6SHwvr6NSAQjz55BVS9KC3pJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.303,"prompt_per_token_ms":5.303,"prompt_per_second":188.57250612860645,"predicted_n":4,"predicted_ms":8.126,"predicted_per_token_ms":2.0315,"predicted_per_second":492.24710804824025}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W13dJ9sHMZRPyWJ32cUORrHkOJNJm63p"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-W13dJ9sHMZRPyWJ32cUORrHkOJNJm63p","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.329,"prompt_per_token_ms":5.329,"prompt_per_second":187.65246762994934,"predicted_n":2,"predicted_ms":3.854,"predicted_per_token_ms":1.927,"predicted_per_second":518.9413596263622}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-W13dJ9sHMZRPyWJ32cUORrHkOJNJm63p","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.329,"prompt_per_token_ms":5.329,"prompt_per_second":187.65246762994934,"predicted_n":2,"predicted_ms":3.854,"predicted_per_token_ms":1.927,"predicted_per_second":518.9413596263622}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens whole, held-for-one-ended-by-other whole, one-is-prefix-of-other whole, shared-prefix whole, second-starts-inside-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xabcd tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-SQA7aYF3xGyqJ97bq0nPllNNHwgf2y1f","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":45.883,"prompt_per_token_ms":0.14293769470404985,"prompt_per_second":6996.05518383715,"predicted_n":7,"predicted_ms":21.171,"predicted_per_token_ms":3.0244285714285715,"predicted_per_second":330.64097113976663}}'
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xa","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-T1snxGy0QPx2EnTHjsFAigpbk5FABJgD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.843,"prompt_per_token_ms":2.843,"prompt_per_second":351.74111853675697,"predicted_n":3,"predicted_ms":10.677,"predicted_per_token_ms":3.5589999999999997,"predicted_per_second":280.9778027535825}}'
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH"}

        data: {"choices":[{"text":"c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH"}

        data: {"choices":[{"text":"d","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-YOkMciOlRCnLNMM5JKrkeqt5DQquKvSH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.752,"prompt_per_token_ms":2.752,"prompt_per_second":363.37209302325584,"predicted_n":7,"predicted_ms":52.999,"predicted_per_token_ms":7.571285714285715,"predicted_per_second":132.07796373516481}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KkpJ0mce3lmnRLE1fbTQuUVOGJnVaBgY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KkpJ0mce3lmnRLE1fbTQuUVOGJnVaBgY"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KkpJ0mce3lmnRLE1fbTQuUVOGJnVaBgY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.196,"prompt_per_token_ms":3.196,"prompt_per_second":312.89111389236547,"predicted_n":3,"predicted_ms":7.812,"predicted_per_token_ms":2.604,"predicted_per_second":384.02457757296463}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-KkpJ0mce3lmnRLE1fbTQuUVOGJnVaBgY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.196,"prompt_per_token_ms":3.196,"prompt_per_second":312.89111389236547,"predicted_n":3,"predicted_ms":7.812,"predicted_per_token_ms":2.604,"predicted_per_second":384.02457757296463}}

        data: [DONE]

- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xa","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-wB45npp4jtmcpk9v5DzavVHDXqGtg7Ze","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":33.752,"prompt_per_token_ms":0.10547500000000001,"prompt_per_second":9480.919649205973,"predicted_n":3,"predicted_ms":5.601,"predicted_per_token_ms":1.867,"predicted_per_second":535.6186395286555}}'
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0CcJnihbSwIyBrzDoeIw1VGQj5HoBV3"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0CcJnihbSwIyBrzDoeIw1VGQj5HoBV3"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-T0CcJnihbSwIyBrzDoeIw1VGQj5HoBV3","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.388,"prompt_per_token_ms":4.388,"prompt_per_second":227.89425706472198,"predicted_n":3,"predicted_ms":5.379,"predicted_per_token_ms":1.793,"predicted_per_second":557.7244841048523}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-T0CcJnihbSwIyBrzDoeIw1VGQj5HoBV3","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.388,"prompt_per_token_ms":4.388,"prompt_per_second":227.89425706472198,"predicted_n":3,"predicted_ms":5.379,"predicted_per_token_ms":1.793,"predicted_per_second":557.7244841048523}}

        data: [DONE]

- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dj3BcF6E9krDpKkM8RTZ1MQ0ETVE1aoI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.118,"prompt_per_token_ms":2.118,"prompt_per_second":472.14353163361665,"predicted_n":3,"predicted_ms":6.462,"predicted_per_token_ms":2.154,"predicted_per_second":464.25255338904367}}'
- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CtNESkAr0r5tx6fWFYTqaWSAopGNLX0K"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CtNESkAr0r5tx6fWFYTqaWSAopGNLX0K"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CtNESkAr0r5tx6fWFYTqaWSAopGNLX0K","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.753,"prompt_per_token_ms":2.753,"prompt_per_second":363.24010170722846,"predicted_n":3,"predicted_ms":11.409,"predicted_per_token_ms":3.8030000000000004,"predicted_per_second":262.95030239284773}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CtNESkAr0r5tx6fWFYTqaWSAopGNLX0K","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.753,"prompt_per_token_ms":2.753,"prompt_per_second":363.24010170722846,"predicted_n":3,"predicted_ms":11.409,"predicted_per_token_ms":3.8030000000000004,"predicted_per_second":262.95030239284773}}

        data: [DONE]

- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Ax8rlw7vm2g3hbtu59TD8JZybMgoCkhr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.407,"prompt_per_token_ms":3.407,"prompt_per_second":293.513354857646,"predicted_n":4,"predicted_ms":6.8,"predicted_per_token_ms":1.7,"predicted_per_second":588.2352941176471}}'
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wrx367A5EgRXA8nCIDoGwyRSDPS6eMXW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wrx367A5EgRXA8nCIDoGwyRSDPS6eMXW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wrx367A5EgRXA8nCIDoGwyRSDPS6eMXW"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Wrx367A5EgRXA8nCIDoGwyRSDPS6eMXW","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.724,"prompt_per_token_ms":6.724,"prompt_per_second":148.720999405116,"predicted_n":4,"predicted_ms":15.17,"predicted_per_token_ms":3.7925,"predicted_per_second":263.6783124588003}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Wrx367A5EgRXA8nCIDoGwyRSDPS6eMXW","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.724,"prompt_per_token_ms":6.724,"prompt_per_second":148.720999405116,"predicted_n":4,"predicted_ms":15.17,"predicted_per_token_ms":3.7925,"predicted_per_second":263.6783124588003}}

        data: [DONE]

- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xa","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ApiW7xpaM958iTqdLke0WuUjQE4WdZOH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.562,"prompt_per_token_ms":5.562,"prompt_per_second":179.79144192736425,"predicted_n":5,"predicted_ms":58.482,"predicted_per_token_ms":11.6964,"predicted_per_second":85.49639205225539}}'
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-G8r8bz4eyXGFeCrk5n2LWYVF1CsNet8E"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-G8r8bz4eyXGFeCrk5n2LWYVF1CsNet8E"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-G8r8bz4eyXGFeCrk5n2LWYVF1CsNet8E"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-G8r8bz4eyXGFeCrk5n2LWYVF1CsNet8E"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-G8r8bz4eyXGFeCrk5n2LWYVF1CsNet8E","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.921,"prompt_per_token_ms":4.921,"prompt_per_second":203.210729526519,"predicted_n":5,"predicted_ms":14.092,"predicted_per_token_ms":2.8184,"predicted_per_second":354.81124042009645}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-G8r8bz4eyXGFeCrk5n2LWYVF1CsNet8E","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.921,"prompt_per_token_ms":4.921,"prompt_per_second":203.210729526519,"predicted_n":5,"predicted_ms":14.092,"predicted_per_token_ms":2.8184,"predicted_per_second":354.81124042009645}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xabc tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-W2JM7KBhuTWJcYSweCXJzzXWykcfhBQQ","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":45.574,"prompt_per_token_ms":0.14241874999999998,"prompt_per_second":7021.547373502436,"predicted_n":5,"predicted_ms":15.838,"predicted_per_token_ms":3.1675999999999997,"predicted_per_second":315.6964263164541}}'
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ldcHF0GnG7uqounAuHFy80Yz1BvBwTI9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.141,"prompt_per_token_ms":5.141,"prompt_per_second":194.51468585878234,"predicted_n":3,"predicted_ms":8.05,"predicted_per_token_ms":2.6833333333333336,"predicted_per_second":372.6708074534161}}'
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vYaOpabxZfjZmd6FNWVg4u8RQyYeTjnC"}

        data: {"choices":[{"text":"ab","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vYaOpabxZfjZmd6FNWVg4u8RQyYeTjnC"}

        data: {"choices":[{"text":"c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vYaOpabxZfjZmd6FNWVg4u8RQyYeTjnC"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vYaOpabxZfjZmd6FNWVg4u8RQyYeTjnC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-vYaOpabxZfjZmd6FNWVg4u8RQyYeTjnC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-vYaOpabxZfjZmd6FNWVg4u8RQyYeTjnC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.72,"prompt_per_token_ms":4.72,"prompt_per_second":211.86440677966104,"predicted_n":5,"predicted_ms":18.983,"predicted_per_token_ms":3.7966,"predicted_per_second":263.3935626613286}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p1SIEXbp523WTKXCpESGzxupkPUCbohp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p1SIEXbp523WTKXCpESGzxupkPUCbohp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-p1SIEXbp523WTKXCpESGzxupkPUCbohp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.704,"prompt_per_token_ms":4.704,"prompt_per_second":212.58503401360545,"predicted_n":3,"predicted_ms":10.323,"predicted_per_token_ms":3.4410000000000003,"predicted_per_second":290.61319383900025}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-p1SIEXbp523WTKXCpESGzxupkPUCbohp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.704,"prompt_per_token_ms":4.704,"prompt_per_second":212.58503401360545,"predicted_n":3,"predicted_ms":10.323,"predicted_per_token_ms":3.4410000000000003,"predicted_per_second":290.61319383900025}}

        data: [DONE]

- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xbc and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-kF4CoDDg3j3FBqCrJr9mvaxmCMTJk5Ra","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":44.051,"prompt_per_token_ms":0.137659375,"prompt_per_second":7264.307280197952,"predicted_n":5,"predicted_ms":19.357,"predicted_per_token_ms":3.8714,"predicted_per_second":258.3044893320246}}'
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xbc and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yX7JfXfhCSjXeyJgJ00u5wEmEPNkOL5L","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.384,"prompt_per_token_ms":3.384,"prompt_per_second":295.5082742316785,"predicted_n":5,"predicted_ms":15.765,"predicted_per_token_ms":3.153,"predicted_per_second":317.1582619727244}}'
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RQNwedSAc5Arc3GxumUuz2oZ9oQA3h9p"}

        data: {"choices":[{"text":"bc","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RQNwedSAc5Arc3GxumUuz2oZ9oQA3h9p"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RQNwedSAc5Arc3GxumUuz2oZ9oQA3h9p"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RQNwedSAc5Arc3GxumUuz2oZ9oQA3h9p"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-RQNwedSAc5Arc3GxumUuz2oZ9oQA3h9p"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RQNwedSAc5Arc3GxumUuz2oZ9oQA3h9p","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.016,"prompt_per_token_ms":3.016,"prompt_per_second":331.56498673740055,"predicted_n":5,"predicted_ms":57.506,"predicted_per_token_ms":11.5012,"predicted_per_second":86.94744896184746}}

        data: [DONE]

- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zNl1d5yZBKw8jHP7cqeit7WhHTkPUFSi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zNl1d5yZBKw8jHP7cqeit7WhHTkPUFSi"}

        data: {"choices":[{"text":"bc and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zNl1d5yZBKw8jHP7cqeit7WhHTkPUFSi"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zNl1d5yZBKw8jHP7cqeit7WhHTkPUFSi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zNl1d5yZBKw8jHP7cqeit7WhHTkPUFSi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-zNl1d5yZBKw8jHP7cqeit7WhHTkPUFSi","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.162,"prompt_per_token_ms":5.162,"prompt_per_second":193.72336303758235,"predicted_n":5,"predicted_ms":18.152,"predicted_per_token_ms":3.6304000000000003,"predicted_per_second":275.4517408550022}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"1,2,3,4,5,6,7,8,9","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-0VYHf8qf7g8RlbR99VaXkm9f4eXLxIkO","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":47.395,"prompt_per_token_ms":0.14764797507788163,"prompt_per_second":6772.866336111404,"predicted_n":18,"predicted_ms":58.555,"predicted_per_token_ms":3.2530555555555556,"predicted_per_second":307.40329604645206}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"1,2,3,4,5,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-LKsQBfJYV6t2QxdJH2jcW30x9vICfmZV","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":250.77,"prompt_per_token_ms":0.7812149532710281,"prompt_per_second":1280.0574231367389,"predicted_n":11,"predicted_ms":32.361,"predicted_per_token_ms":2.941909090909091,"predicted_per_second":339.9153301813912}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"1,2,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-uRM4y5MdvbAUley6utvVJkXpdrgGubGX","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.814,"prompt_per_token_ms":3.814,"prompt_per_second":262.19192448872576,"predicted_n":5,"predicted_ms":20.378,"predicted_per_token_ms":4.0756,"predicted_per_second":245.36264599077438}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"1,2,3,4,5,6,7,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-k6GuBrnHpW5tGVbTwHMmV5by88Dnd8EW","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":251.004,"prompt_per_token_ms":0.786846394984326,"prompt_per_second":1270.8960813373492,"predicted_n":15,"predicted_ms":51.642,"predicted_per_token_ms":3.4428,"predicted_per_second":290.46125246892063}}'
- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"1","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"3","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"4","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"5","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"6","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"7","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"8","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"9","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":18,"prompt_tokens":321,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JFsiomYIuukwUipWTlD5xhJIFVDj2c1q","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.687,"prompt_per_token_ms":2.687,"prompt_per_second":372.16226274655753,"predicted_n":18,"predicted_ms":49.022,"predicted_per_token_ms":2.7234444444444446,"predicted_per_second":367.1820815144221}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"1","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":"3","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":"4","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":"5","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":226.121,"prompt_per_token_ms":0.7088432601880879,"prompt_per_second":1410.7491122009897,"predicted_n":11,"predicted_ms":53.305,"predicted_per_token_ms":4.845909090909091,"predicted_per_second":206.35962855266862}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-LojyBqDpgeAkeGfkviuOeruKDuVvfigZ","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":226.121,"prompt_per_token_ms":0.7088432601880879,"prompt_per_second":1410.7491122009897,"predicted_n":11,"predicted_ms":53.305,"predicted_per_token_ms":4.845909090909091,"predicted_per_second":206.35962855266862}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"1","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OQ7KSRTXMciwvbUUPEYIqZMHbJfFbFMS"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OQ7KSRTXMciwvbUUPEYIqZMHbJfFbFMS"}

        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OQ7KSRTXMciwvbUUPEYIqZMHbJfFbFMS"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OQ7KSRTXMciwvbUUPEYIqZMHbJfFbFMS"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-OQ7KSRTXMciwvbUUPEYIqZMHbJfFbFMS","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":226.196,"prompt_per_token_ms":0.7046604361370716,"prompt_per_second":1419.12323825355,"predicted_n":5,"predicted_ms":20.121,"predicted_per_token_ms":4.0241999999999996,"predicted_per_second":248.49659559664033}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-OQ7KSRTXMciwvbUUPEYIqZMHbJfFbFMS","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":226.196,"prompt_per_token_ms":0.7046604361370716,"prompt_per_second":1419.12323825355,"predicted_n":5,"predicted_ms":20.121,"predicted_per_token_ms":4.0241999999999996,"predicted_per_second":248.49659559664033}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"1","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":"3","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":"4","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":"5","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":"6","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":"7","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.759,"prompt_per_token_ms":5.759,"prompt_per_second":173.64125716270183,"predicted_n":15,"predicted_ms":101.114,"predicted_per_token_ms":6.7409333333333334,"predicted_per_second":148.34740985422394}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":15,"prompt_tokens":321,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FqHVgqVw9w0dzWag9XsGYzDqjBkahI0R","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.759,"prompt_per_token_ms":5.759,"prompt_per_second":173.64125716270183,"predicted_n":15,"predicted_ms":101.114,"predicted_per_token_ms":6.7409333333333334,"predicted_per_second":148.34740985422394}}

        data: [DONE]

- stopcheck:
    cells: [two-choices whole, two-choices-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END tail","index":0,"logprobs":null,"finish_reason":"stop"},{"text":"Hello,END tail","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798234498,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-48uRAtns2gHGoxthWCmb9OkGAcgikYYC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.344,"prompt_per_token_ms":3.344,"prompt_per_second":299.04306220095697,"predicted_n":6,"predicted_ms":28.386,"predicted_per_token_ms":4.731,"predicted_per_second":211.3718030014796}}'
- stopcheck:
    cells: [two-choices whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,","index":0,"logprobs":null,"finish_reason":"stop"},{"text":"Hello,","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZeWhAgj9SikHTnEzDwgsZZm8TBCbYN8s","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.365,"prompt_per_token_ms":4.365,"prompt_per_second":229.09507445589918,"predicted_n":4,"predicted_ms":14.335,"predicted_per_token_ms":3.58375,"predicted_per_second":279.0373212417161}}'
- stopcheck:
    cells: [two-choices stream, two-choices-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":",","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"EN","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"D","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":" tail","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.408,"prompt_per_token_ms":3.408,"prompt_per_second":293.42723004694835,"predicted_n":6,"predicted_ms":25.019,"predicted_per_token_ms":4.169833333333333,"predicted_per_second":239.81773851872578}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MNis9YyO5JsBs0OakkRHNHmGx9OlaWze","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.449,"prompt_per_token_ms":3.449,"prompt_per_second":289.93911278631487,"predicted_n":6,"predicted_ms":25.504,"predicted_per_token_ms":4.250666666666667,"predicted_per_second":235.25721455457966}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8"}

        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8"}

        data: {"choices":[{"text":",","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.545,"prompt_per_token_ms":2.545,"prompt_per_second":392.92730844793715,"predicted_n":4,"predicted_ms":14.662,"predicted_per_token_ms":3.6655,"predicted_per_second":272.81407720638384}}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.545,"prompt_per_token_ms":2.545,"prompt_per_second":392.92730844793715,"predicted_n":4,"predicted_ms":14.662,"predicted_per_token_ms":3.6655,"predicted_per_second":272.81407720638384}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.576,"prompt_per_token_ms":2.576,"prompt_per_second":388.19875776397515,"predicted_n":4,"predicted_ms":15.835,"predicted_per_token_ms":3.95875,"predicted_per_second":252.6049889485317}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-33Kp70GUwBGzvemWn8VgZL5SV05eKmj8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.576,"prompt_per_token_ms":2.576,"prompt_per_second":388.19875776397515,"predicted_n":4,"predicted_ms":15.835,"predicted_per_token_ms":3.95875,"predicted_per_second":252.6049889485317}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END tail","index":0,"logprobs":null,"finish_reason":"stop"},{"text":"Hello,END tail","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-5R1MXofCzj4uW55hmNOJdQf0FLYbwVLJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.137,"prompt_per_token_ms":4.137,"prompt_per_second":241.72105390379505,"predicted_n":6,"predicted_ms":17.402,"predicted_per_token_ms":2.9003333333333337,"predicted_per_second":344.7879554074244}}'
- stopcheck:
    cells: [two-choices-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":",","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"EN","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"D","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":" tail","index":1,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.584,"prompt_per_token_ms":2.584,"prompt_per_second":386.9969040247678,"predicted_n":6,"predicted_ms":21.194,"predicted_per_token_ms":3.5323333333333333,"predicted_per_second":283.098990280268}}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-05ZqyGMBvweRGdYo2kowmGrQebX9PCN2","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.682,"prompt_per_token_ms":3.682,"prompt_per_second":271.59152634437805,"predicted_n":6,"predicted_ms":21.117,"predicted_per_token_ms":3.5195000000000003,"predicted_per_second":284.13126864611445}}

        data: [DONE]

...
