# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T06:49:25Z', release: 4}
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798613368,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ItQrP3MEepEqeasWQWZ6q9gNkkdh4tFk","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":32.603,"prompt_per_token_ms":0.10156697819314642,"prompt_per_second":9845.71971904426,"predicted_n":9,"predicted_ms":10.948,"predicted_per_token_ms":1.3685,"predicted_per_second":730.7270734380709}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798613368,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dHs7gl6FBonh0p1BlJ0Fd8XwKkdE7Nlo","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.87,"prompt_per_token_ms":2.87,"prompt_per_second":348.4320557491289,"predicted_n":9,"predicted_ms":12.946,"predicted_per_token_ms":1.61825,"predicted_per_second":617.9514908079716}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-hGI1e448PuWkKZMuDltnvVPSbSc1tce3","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.266,"prompt_per_token_ms":1.266,"prompt_per_second":789.8894154818325,"predicted_n":9,"predicted_ms":11.497,"predicted_per_token_ms":1.437125,"predicted_per_second":695.8336957467166}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-Re7VnVu2t6Bez8fqf5i3KXtwa9FZ7jQS","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.259,"prompt_per_token_ms":1.259,"prompt_per_second":794.2811755361398,"predicted_n":9,"predicted_ms":49.097,"predicted_per_token_ms":6.137125,"predicted_per_second":162.94274599262684}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798613368,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-vtcrne55AFTRpueWWjxEdzksIZp7nFHS","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":36.961,"prompt_per_token_ms":0.11514330218068536,"prompt_per_second":8684.829955899462,"predicted_n":17,"predicted_ms":47.378,"predicted_per_token_ms":2.961125,"predicted_per_second":337.70948541517157}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798613368,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-E1acv60o3CxuFC9XsLaL6UImJwQeRpoz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.36,"prompt_per_token_ms":3.36,"prompt_per_second":297.61904761904765,"predicted_n":17,"predicted_ms":12.372,"predicted_per_token_ms":0.77325,"predicted_per_second":1293.2428063368898}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613368,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-p51GOevzpcC0F3emRoUZer0yOFx7e1Jy","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.562,"prompt_per_token_ms":3.562,"prompt_per_second":280.74115665356544,"predicted_n":17,"predicted_ms":15.625,"predicted_per_token_ms":0.9765625,"predicted_per_second":1024.0}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-HRzUYLi2PWMkNJJEwLzfffJRYPUobiDz","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.25,"prompt_per_token_ms":1.25,"prompt_per_second":800.0,"predicted_n":17,"predicted_ms":16.911,"predicted_per_token_ms":1.0569375,"predicted_per_second":946.1297380403287}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,EN of itEND tail"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":513,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":513,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613369,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-pZzFGlJ9QgjN18KEp4cSG0yIDS8wE2tX","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":36.744,"prompt_per_token_ms":0.11446728971962616,"prompt_per_second":8736.120182887002,"predicted_n":10,"predicted_ms":15.934,"predicted_per_token_ms":1.7704444444444443,"predicted_per_second":564.829923434166}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,EN of it"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":513,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":513,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":502,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613369,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dtlhz9LskAYd2MSt0xvrrKD0tNqaH7Kn","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.749,"prompt_per_token_ms":3.749,"prompt_per_second":266.73779674579885,"predicted_n":8,"predicted_ms":4.623,"predicted_per_token_ms":0.6604285714285715,"predicted_per_second":1514.1682889898334}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":513,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":513,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"},"logprobs":{"content":[{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"},"logprobs":{"content":[{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-QhlfrllAfCRux2nbqsVTgVNWkxwFHZ4R","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.086,"prompt_per_token_ms":4.086,"prompt_per_second":244.73813020068525,"predicted_n":10,"predicted_ms":8.828,"predicted_per_token_ms":0.9808888888888888,"predicted_per_second":1019.4834617127323}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-3Egs7ODkpS9IfunonkW5paJrrM7lQnwZ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-3Egs7ODkpS9IfunonkW5paJrrM7lQnwZ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-3Egs7ODkpS9IfunonkW5paJrrM7lQnwZ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN of"},"logprobs":{"content":[{"id":502,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-3Egs7ODkpS9IfunonkW5paJrrM7lQnwZ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-3Egs7ODkpS9IfunonkW5paJrrM7lQnwZ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-3Egs7ODkpS9IfunonkW5paJrrM7lQnwZ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-3Egs7ODkpS9IfunonkW5paJrrM7lQnwZ","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.304,"prompt_per_token_ms":3.304,"prompt_per_second":302.6634382566586,"predicted_n":8,"predicted_ms":2.816,"predicted_per_token_ms":0.40228571428571425,"predicted_per_second":2485.7954545454545}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":513,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":513,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"},"logprobs":{"content":[{"id":514,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":514,"token":"END","bytes":[69,78,68],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-bHUWCgojZeD7Rw9J8uyG0CaHppMye5xH","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":41.894,"prompt_per_token_ms":0.13051090342679128,"prompt_per_second":7662.195063732277,"predicted_n":8,"predicted_ms":45.962,"predicted_per_token_ms":6.566000000000001,"predicted_per_second":152.29972586049345}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-By5S1pXKWRkQgzPKuEIErGQgfffOwN8V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-By5S1pXKWRkQgzPKuEIErGQgfffOwN8V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-By5S1pXKWRkQgzPKuEIErGQgfffOwN8V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN of"},"logprobs":{"content":[{"id":502,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-By5S1pXKWRkQgzPKuEIErGQgfffOwN8V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-By5S1pXKWRkQgzPKuEIErGQgfffOwN8V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-By5S1pXKWRkQgzPKuEIErGQgfffOwN8V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-By5S1pXKWRkQgzPKuEIErGQgfffOwN8V","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.866,"prompt_per_token_ms":4.866,"prompt_per_second":205.50760378133992,"predicted_n":6,"predicted_ms":5.796,"predicted_per_token_ms":1.1592,"predicted_per_second":862.663906142167}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CG"},"logprobs":{"content":[{"id":512,"token":"CG","bytes":[67,71],"logprob":0.0,"top_logprobs":[{"id":512,"token":"CG","bytes":[67,71],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"},"logprobs":{"content":[{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"},"logprobs":{"content":[{"id":71,"token":"G","bytes":[71],"logprob":0.0,"top_logprobs":[{"id":71,"token":"G","bytes":[71],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":505,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-FWq9rRHKj8pMoHAeZFLj2eIHo6yU4OyB","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":19}},"timings":{"cache_n":19,"prompt_n":319,"prompt_ms":33.82,"prompt_per_token_ms":0.10601880877742947,"prompt_per_second":9432.288586635126,"predicted_n":10,"predicted_ms":12.956,"predicted_per_token_ms":1.4395555555555555,"predicted_per_second":694.6588453226304}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613369,"id":"chatcmpl-d9rIzHdUy71CddmiZChlKj3IpW2zPWGd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":515,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-d9rIzHdUy71CddmiZChlKj3IpW2zPWGd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-d9rIzHdUy71CddmiZChlKj3IpW2zPWGd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CG of"},"logprobs":{"content":[{"id":502,"token":"CG of","bytes":[67,71,32,111,102],"logprob":0.0,"top_logprobs":[{"id":502,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-d9rIzHdUy71CddmiZChlKj3IpW2zPWGd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":501,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613369,"id":"chatcmpl-d9rIzHdUy71CddmiZChlKj3IpW2zPWGd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613369,"id":"chatcmpl-d9rIzHdUy71CddmiZChlKj3IpW2zPWGd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613369,"id":"chatcmpl-d9rIzHdUy71CddmiZChlKj3IpW2zPWGd","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.372,"prompt_per_token_ms":1.372,"prompt_per_second":728.8629737609328,"predicted_n":8,"predicted_ms":7.281,"predicted_per_token_ms":1.040142857142857,"predicted_per_second":961.4064002197501}}

        data: [DONE]

...
