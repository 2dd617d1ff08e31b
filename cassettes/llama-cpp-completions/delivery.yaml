# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:45:09Z', release: 4}
  exchanges: 12
  cells:
    done-in-the-text whole:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    done-in-the-text stream:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text whole:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text stream:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    logprobs-after-false-start whole:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs-after-false-start stream:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Say data: [DONE] and then go on","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-mIhjONKkevHwPzo7fkbMtzUK3U3ASj9s","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.268,"prompt_per_token_ms":0.09429283489096574,"prompt_per_second":10605.2596801903,"predicted_n":9,"predicted_ms":25.524,"predicted_per_token_ms":2.8360000000000003,"predicted_per_second":352.60930888575456}}'
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Say data: [DONE] and then go on","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gwEhsknU1sAo1G6101U2rbKGHOKtksGj","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":29.077,"prompt_per_token_ms":29.077,"prompt_per_second":34.391443408879866,"predicted_n":9,"predicted_ms":21.421,"predicted_per_token_ms":2.380111111111111,"predicted_per_second":420.14845245320015}}'
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Say","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":" data","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":": ","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":"[DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":" go","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BEj9YnyEYKigOrq88PJu0IMHHeq6ehGs","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.079,"prompt_per_token_ms":1.079,"prompt_per_second":926.7840593141798,"predicted_n":9,"predicted_ms":33.094,"predicted_per_token_ms":3.6771111111111114,"predicted_per_second":271.9526198102375}}

        data: [DONE]

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Say","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":" data","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":": ","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":"[DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":" go","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-XgOaQlKtdJ2d7g98QS64Zyhb6efnBRrM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.707,"prompt_per_token_ms":2.707,"prompt_per_second":369.4126339120798,"predicted_n":9,"predicted_ms":28.371,"predicted_per_token_ms":3.152333333333333,"predicted_per_second":317.22533573014704}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-U70MwODToNePWjJZ24YbZ11iboHYrhBg","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.174,"prompt_per_token_ms":0.09088473520249221,"prompt_per_second":11002.94783025982,"predicted_n":17,"predicted_ms":33.939,"predicted_per_token_ms":1.9964117647058823,"predicted_per_second":500.8986711452901}}'
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ztZFRyxQnXGjrdlhpZ54hCAZY6ToC1Ze","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.72,"prompt_per_token_ms":1.72,"prompt_per_second":581.3953488372093,"predicted_n":17,"predicted_ms":45.422,"predicted_per_token_ms":2.6718823529411764,"predicted_per_second":374.2679758707235}}'
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"One","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nV4cmO7gXlIpSRpnw1QNfZWGnddjirPY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.819,"prompt_per_token_ms":1.819,"prompt_per_second":549.7526113249038,"predicted_n":17,"predicted_ms":79.808,"predicted_per_token_ms":4.694588235294118,"predicted_per_second":213.0112269446672}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"One","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gFbzo4El0GNHJGOqBraoRmyJgFqYCeKL","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.997,"prompt_per_token_ms":0.997,"prompt_per_second":1003.0090270812437,"predicted_n":17,"predicted_ms":43.147,"predicted_per_token_ms":2.5380588235294117,"predicted_per_second":394.00190047975525}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,EN of itEND tail","index":0,"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798613114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-L8QaC1igBBDSFeXCz4QHfhAo34FcazSD","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":32.69,"prompt_per_token_ms":0.10183800623052959,"prompt_per_second":9819.516671765066,"predicted_n":10,"predicted_ms":25.481,"predicted_per_token_ms":2.5481000000000003,"predicted_per_second":392.4492759310858}}'
- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,EN of it","index":0,"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":973,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-7LYALiGZs2urhaj56moUjJ3nUIJnNW4Y","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.754,"prompt_per_token_ms":5.754,"prompt_per_second":173.79214459506431,"predicted_n":8,"predicted_ms":24.834,"predicted_per_token_ms":3.10425,"predicted_per_second":322.1390029797858}}'
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": 1, "prompt": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":",","index":0,"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":{"content":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":" of","index":0,"logprobs":{"content":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":" it","index":0,"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":"E","index":0,"logprobs":{"content":[{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":"N","index":0,"logprobs":{"content":[{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":"D","index":0,"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":{"content":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tFhUKd5IOSE3WqMP8osuj9TgOW07XVxn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.11,"prompt_per_token_ms":1.11,"prompt_per_second":900.9009009009009,"predicted_n":10,"predicted_ms":17.844,"predicted_per_token_ms":1.7844000000000002,"predicted_per_second":560.4124635731898}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": 1, "prompt": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV"}

        data: {"choices":[{"text":",","index":0,"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":973,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV"}

        data: {"choices":[{"text":"EN of","index":0,"logprobs":{"content":[{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV"}

        data: {"choices":[{"text":" it","index":0,"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":69,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":78,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":68,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]},"finish_reason":null}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.916,"prompt_per_token_ms":0.916,"prompt_per_second":1091.703056768559,"predicted_n":8,"predicted_ms":19.505,"predicted_per_token_ms":2.438125,"predicted_per_second":410.1512432709562}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ysJZoeySvC50pQjp8PQk1pCJ316vbSoV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.916,"prompt_per_token_ms":0.916,"prompt_per_second":1091.703056768559,"predicted_n":8,"predicted_ms":19.505,"predicted_per_token_ms":2.438125,"predicted_per_second":410.1512432709562}}

        data: [DONE]

...
