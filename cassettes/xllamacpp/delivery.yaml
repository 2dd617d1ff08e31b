# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 8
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ixSTlufqAEtDKMb91jO9QzCFETbwaUdM","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":86.311,"prompt_per_token_ms":0.2688816199376947,"prompt_per_second":3719.108804208038,"predicted_n":9,"predicted_ms":46.376,"predicted_per_token_ms":5.797,"predicted_per_second":172.50301880282905}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-bisJwZ10hX23SX9HL6hBjCewTHRdRmBB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":89.211,"prompt_per_token_ms":89.211,"prompt_per_second":11.209380009191692,"predicted_n":9,"predicted_ms":51.971,"predicted_per_token_ms":6.496375,"predicted_per_second":153.93200053876203}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609034,"id":"chatcmpl-Xlg1Cw6wYSzaqDEHjBz1zG7d7TJfhzFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.146,"prompt_per_token_ms":1.146,"prompt_per_second":872.6003490401397,"predicted_n":9,"predicted_ms":41.167,"predicted_per_token_ms":5.145875,"predicted_per_second":194.3304102800787}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609034,"id":"chatcmpl-VU2pUQuRELwzrpYwHEgcu1G41cWbVV4n","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.652,"prompt_per_token_ms":5.652,"prompt_per_second":176.92852087756546,"predicted_n":9,"predicted_ms":36.09,"predicted_per_token_ms":4.51125,"predicted_per_second":221.66805209199222}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-cGjUZHNdRGTsOLaB2AoIg1bu27DUBXV2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":89.178,"prompt_per_token_ms":0.2778130841121495,"prompt_per_second":3599.542488057593,"predicted_n":17,"predicted_ms":69.76,"predicted_per_token_ms":4.36,"predicted_per_second":229.3577981651376}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798609034,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-cyBP2xCTxTWqWpHEJGy3SKZrsJUKutkO","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.179,"prompt_per_token_ms":7.179,"prompt_per_second":139.29516645772392,"predicted_n":17,"predicted_ms":73.271,"predicted_per_token_ms":4.5794375,"predicted_per_second":218.36743049774125}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609034,"id":"chatcmpl-0adSdRikIj0VurCJAO2sTcHE7pjYLxAJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.641,"prompt_per_token_ms":11.641,"prompt_per_second":85.90327291469805,"predicted_n":17,"predicted_ms":229.213,"predicted_per_token_ms":14.3258125,"predicted_per_second":69.80406870465463}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609035,"id":"chatcmpl-RkPI5FarZ3yKloVdMBB4D5XsTHdjwTSE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.285,"prompt_per_token_ms":8.285,"prompt_per_second":120.70006035003017,"predicted_n":17,"predicted_ms":138.937,"predicted_per_token_ms":8.6835625,"predicted_per_second":115.16010853840228}}

        data: [DONE]

...
