# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-30T06:44:38Z', release: 4}
  exchanges: 16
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
      backing: {prefix-leaked: 2}
    logprobs-after-false-start stream 0 split-match:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: logprobs-after-false-start stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"logprobs-after-false-start","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e"},{"bytes":"206f66"},{"bytes":"206974"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"observe":"logprobs"}'}
    logprobs-after-false-start stream 0 stop-text:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [CGB]
      varies: {cell: logprobs-after-false-start stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"logprobs-after-false-start","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4347"},{"bytes":"206f66"},{"bytes":"206974"},{"bytes":"43"},{"bytes":"47"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CGB"],"observe":"logprobs"}'}
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798613091,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-W9odouDleS3qTS5IxIrbLiLtz7w8ezRU","timings":{"prompt_n":321,"prompt_ms":159.781,"prompt_per_token_ms":0.49776012461059194,"prompt_per_second":2008.9998185015738,"predicted_n":9,"predicted_ms":170.039,"predicted_per_token_ms":18.89322222222222,"predicted_per_second":52.92903392751076}}'
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798613091,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-2ehmohUyOpxpQAZLi7rylSh3GJblKwwW","timings":{"prompt_n":1,"prompt_ms":0.934,"prompt_per_token_ms":0.934,"prompt_per_second":1070.663811563169,"predicted_n":9,"predicted_ms":10.31,"predicted_per_token_ms":1.1455555555555557,"predicted_per_second":872.9388942774005}}'
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613091,"id":"chatcmpl-SRB1tZL51pfhw4QndpeoyZJmiux3lic2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.177,"prompt_per_token_ms":1.177,"prompt_per_second":849.6176720475786,"predicted_n":9,"predicted_ms":11.865,"predicted_per_token_ms":1.3183333333333334,"predicted_per_second":758.5335018963337}}

        data: [DONE]

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613091,"id":"chatcmpl-b4IsfnxXce9s8nnqDukuOKBYvbn3bVP1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.398,"prompt_per_token_ms":1.398,"prompt_per_second":715.307582260372,"predicted_n":9,"predicted_ms":38.743,"predicted_per_token_ms":4.304777777777778,"predicted_per_second":232.30002839222567}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798613091,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"id":"chatcmpl-F2hTpy4XpZOOp7gmaRnnXJZ7xB7ksIGI","timings":{"prompt_n":321,"prompt_ms":149.382,"prompt_per_token_ms":0.4653644859813084,"prompt_per_second":2148.8532754950393,"predicted_n":17,"predicted_ms":26.683,"predicted_per_token_ms":1.5695882352941177,"predicted_per_second":637.1097702657123}}'
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798613091,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"id":"chatcmpl-gwTOlMUl4uDlElQSIE1BtbUUdAg6WPGP","timings":{"prompt_n":1,"prompt_ms":1.395,"prompt_per_token_ms":1.395,"prompt_per_second":716.8458781362007,"predicted_n":17,"predicted_ms":19.641,"predicted_per_token_ms":1.1553529411764705,"predicted_per_second":865.5363779848277}}'
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613091,"id":"chatcmpl-77CCAoA7SUxwAJTFqLYB9bM5Dveosqll","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":1,"prompt_ms":0.754,"prompt_per_token_ms":0.754,"prompt_per_second":1326.2599469496022,"predicted_n":17,"predicted_ms":50.247,"predicted_per_token_ms":2.955705882352941,"predicted_per_second":338.3286564372002}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613091,"id":"chatcmpl-jLVljqa0oDbx2gn8y9o3tbr2uCibYXlp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":1,"prompt_ms":4.229,"prompt_per_token_ms":4.229,"prompt_per_second":236.46252069047057,"predicted_n":17,"predicted_ms":249.744,"predicted_per_token_ms":14.690823529411764,"predicted_per_second":68.06970337625728}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,EN of itEND tail"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613091,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-bIedi0FTTvoiH9a1urBPkLypA7NhXh1m","timings":{"prompt_n":321,"prompt_ms":191.145,"prompt_per_token_ms":0.5954672897196261,"prompt_per_second":1679.3533704779093,"predicted_n":10,"predicted_ms":46.505,"predicted_per_token_ms":4.6505,"predicted_per_second":215.03064186646597}}'
- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,EN of it"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":973,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613091,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-Shv49cqGmfIEE4HQWVrQnGdudVJCKLIs","timings":{"prompt_n":1,"prompt_ms":1.347,"prompt_per_token_ms":1.347,"prompt_per_second":742.3904974016333,"predicted_n":8,"predicted_ms":10.141,"predicted_per_token_ms":1.267625,"predicted_per_second":788.8768366038852}}'
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"},"logprobs":{"content":[{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"},"logprobs":{"content":[{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613091,"id":"chatcmpl-PQepCMUufLQ1G6MyFDMXcCIM82UiBKlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":1,"prompt_ms":1.333,"prompt_per_token_ms":1.333,"prompt_per_second":750.1875468867217,"predicted_n":10,"predicted_ms":13.048,"predicted_per_token_ms":1.3048,"predicted_per_second":766.4009809932556}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":973,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"},"logprobs":{"content":[{"id":69,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"},"logprobs":{"content":[{"id":78,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{},"logprobs":{"content":[{"id":68,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.339,"prompt_per_token_ms":1.339,"prompt_per_second":746.8259895444362,"predicted_n":8,"predicted_ms":18.029,"predicted_per_token_ms":2.253625,"predicted_per_second":443.7295468412003}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613091,"id":"chatcmpl-i5lwPnofDBK3n1Ib5Ua7K0aOrFKCiqpw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":1.339,"prompt_per_token_ms":1.339,"prompt_per_second":746.8259895444362,"predicted_n":8,"predicted_ms":18.089,"predicted_per_token_ms":2.261125,"predicted_per_second":442.25772568964567}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ncqcccccccccccccccccccccccccccccccccccccccccnwytvp5cccccccccccccccccccccccccccccccccccccccccdaswy6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtoujd33333333333333333333333333333333333333333miueo4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"},"logprobs":{"content":[{"id":974,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":974,"token":"END","bytes":[69,78,68],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613094,"id":"chatcmpl-sLf8TpxqJOg9lsRlqzqJBQ2BYaV6Z72S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":319,"prompt_ms":307.01,"prompt_per_token_ms":0.9624137931034482,"prompt_per_second":1039.0541024722322,"predicted_n":8,"predicted_ms":16.171,"predicted_per_token_ms":2.021375,"predicted_per_second":494.7127574052316}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ncqcccccccccccccccccccccccccccccccccccccccccnwytvp5cccccccccccccccccccccccccccccccccccccccccdaswy6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtoujd33333333333333333333333333333333333333333miueo4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613094,"id":"chatcmpl-hBiIOXlkBFGtefNWLTYWs6TSFHPr31T8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-hBiIOXlkBFGtefNWLTYWs6TSFHPr31T8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-hBiIOXlkBFGtefNWLTYWs6TSFHPr31T8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":973,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-hBiIOXlkBFGtefNWLTYWs6TSFHPr31T8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-hBiIOXlkBFGtefNWLTYWs6TSFHPr31T8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-hBiIOXlkBFGtefNWLTYWs6TSFHPr31T8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613094,"id":"chatcmpl-hBiIOXlkBFGtefNWLTYWs6TSFHPr31T8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":1.712,"prompt_per_token_ms":1.712,"prompt_per_second":584.1121495327103,"predicted_n":6,"predicted_ms":11.117,"predicted_per_token_ms":1.8528333333333336,"predicted_per_second":539.713951605649}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tez6nv6fqcccccccccccccccccccccccccccccccccccccccnwatvgqh5cccccccccccccccccccccccccccccccccccccccdanwyqc4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkwlh44zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoustxd333333333333333333333333333333333333333migeovzpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CG"},"logprobs":{"content":[{"id":949,"token":"CG","bytes":[67,71],"logprob":0.0,"top_logprobs":[{"id":949,"token":"CG","bytes":[67,71],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"},"logprobs":{"content":[{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"},"logprobs":{"content":[{"id":71,"token":"G","bytes":[71],"logprob":0.0,"top_logprobs":[{"id":71,"token":"G","bytes":[71],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613094,"id":"chatcmpl-UNRx1rVBTrcSuD3wy8cKnpAiQ3NYnHEx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":320,"prompt_ms":306.968,"prompt_per_token_ms":0.9592750000000001,"prompt_per_second":1042.4539365666778,"predicted_n":10,"predicted_ms":17.237,"predicted_per_token_ms":1.7236999999999998,"predicted_per_second":580.147357428787}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CGB"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tez6nv6fqcccccccccccccccccccccccccccccccccccccccnwatvgqh5cccccccccccccccccccccccccccccccccccccccdanwyqc4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkwlh44zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoustxd333333333333333333333333333333333333333migeovzpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CG"},"logprobs":{"content":[{"id":949,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":949,"token":"CG","bytes":[67,71],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":"CG of","bytes":[67,71,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"},"logprobs":{"content":[{"id":67,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"},"logprobs":{"content":[{"id":71,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":71,"token":"G","bytes":[71],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{},"logprobs":{"content":[{"id":66,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.65,"prompt_per_token_ms":1.65,"prompt_per_second":606.0606060606061,"predicted_n":8,"predicted_ms":14.111,"predicted_per_token_ms":1.763875,"predicted_per_second":566.9335979023457}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613094,"id":"chatcmpl-5SPEeVY0q2XDXjjdSfbdBZlsvTfwwFNz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":1.65,"prompt_per_token_ms":1.65,"prompt_per_second":606.0606060606061,"predicted_n":8,"predicted_ms":14.204,"predicted_per_token_ms":1.7755,"predicted_per_second":563.2216277105041}}

        data: [DONE]

...
