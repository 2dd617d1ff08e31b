# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gpt-oss, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:05Z', release: 4, like: gpt-oss}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":715,"total_tokens":731,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-PNthsVlYbs6XWC3WNXMy7oWxWBHYr6i4","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":132.992,"prompt_per_token_ms":0.27880922431865823,"prompt_per_second":3586.681905678537,"predicted_n":16,"predicted_ms":45.17,"predicted_per_token_ms":2.823125,"predicted_per_second":354.21740092982066}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three "}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":715,"total_tokens":724,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-lw6UQNATWQFss8ZxCbk8ZVzdPjsF9fPK","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.343,"prompt_per_token_ms":2.343,"prompt_per_second":426.8032437046522,"predicted_n":9,"predicted_ms":27.934,"predicted_per_token_ms":3.1037777777777777,"predicted_per_second":322.18801460585667}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-IOfNbsU0L3eXbNniecamGmQ1CDB5B81w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":715,"total_tokens":731,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.712,"prompt_per_token_ms":2.712,"prompt_per_second":368.73156342182887,"predicted_n":16,"predicted_ms":93.639,"predicted_per_token_ms":5.8524375,"predicted_per_second":170.86897553369857}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-PVETUUgZY7PMQ9URYnS4FAriOT6gYvSs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":715,"total_tokens":724,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.007,"prompt_per_token_ms":3.007,"prompt_per_second":332.5573661456601,"predicted_n":9,"predicted_ms":28.02,"predicted_per_token_ms":3.1133333333333333,"predicted_per_second":321.19914346895075}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\n"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":715,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-WWMzzcBEqa4yT5PMKolSMKBrzLnfUZGe","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":5.116,"prompt_per_token_ms":5.116,"prompt_per_second":195.46520719311962,"predicted_n":12,"predicted_ms":54.93,"predicted_per_token_ms":4.5775,"predicted_per_second":218.4598580010923}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-e20vCM9Wc8x8tq7NUreSyEeldAEuPnX7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":715,"total_tokens":727,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":4.433,"prompt_per_token_ms":4.433,"prompt_per_second":225.58087074216107,"predicted_n":12,"predicted_ms":33.765,"predicted_per_token_ms":2.81375,"predicted_per_second":355.3976010661928}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world END tail"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-8AZrDyQV5i7ikEpMsAdLMXd2D8VyThvZ","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":72.204,"prompt_per_token_ms":0.15137106918238993,"prompt_per_second":6606.28220043211,"predicted_n":8,"predicted_ms":53.409,"predicted_per_token_ms":6.676125,"predicted_per_second":149.7874889999813}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world "}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-2ZGuyWU0dvz4N1baXi6iFi8AMMreOA6d","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.815,"prompt_per_token_ms":3.815,"prompt_per_second":262.12319790301444,"predicted_n":6,"predicted_ms":15.833,"predicted_per_token_ms":2.6388333333333334,"predicted_per_second":378.9553464283459}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-M8r89HaAsGarsMxT1UkznWJEh5oXl5dm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798621987,"id":"chatcmpl-M8r89HaAsGarsMxT1UkznWJEh5oXl5dm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621987,"id":"chatcmpl-M8r89HaAsGarsMxT1UkznWJEh5oXl5dm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621987,"id":"chatcmpl-M8r89HaAsGarsMxT1UkznWJEh5oXl5dm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621987,"id":"chatcmpl-M8r89HaAsGarsMxT1UkznWJEh5oXl5dm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-M8r89HaAsGarsMxT1UkznWJEh5oXl5dm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-M8r89HaAsGarsMxT1UkznWJEh5oXl5dm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.142,"prompt_per_token_ms":2.142,"prompt_per_second":466.85340802987866,"predicted_n":8,"predicted_ms":43.263,"predicted_per_token_ms":5.407875,"predicted_per_second":184.91551672329706}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-zTx5ZS76VDdIFWYs4IJJ8wF06vCsqI1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798621987,"id":"chatcmpl-zTx5ZS76VDdIFWYs4IJJ8wF06vCsqI1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621987,"id":"chatcmpl-zTx5ZS76VDdIFWYs4IJJ8wF06vCsqI1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-zTx5ZS76VDdIFWYs4IJJ8wF06vCsqI1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-zTx5ZS76VDdIFWYs4IJJ8wF06vCsqI1j","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":6.142,"prompt_per_token_ms":6.142,"prompt_per_second":162.813415825464,"predicted_n":6,"predicted_ms":22.666,"predicted_per_token_ms":3.7776666666666667,"predicted_per_second":264.7136680490603}}

        data: [DONE]

...
