# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 48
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
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,END two,STOP three"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-MTPQ6cNssGrWn4dqudjsOZbPbsAX1c6Z","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":71.393,"prompt_per_token_ms":0.22240809968847353,"prompt_per_second":4496.239127085289,"predicted_n":8,"predicted_ms":47.967,"predicted_per_token_ms":6.852428571428571,"predicted_per_second":145.93366272645778}}'
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LCr1z4VNOJ4RWGrLtWGQnnDtZdGnaEVY","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.944,"prompt_per_token_ms":7.944,"prompt_per_second":125.88116817724068,"predicted_n":3,"predicted_ms":7.761,"predicted_per_token_ms":3.8805,"predicted_per_second":257.6987501610617}}'
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-H9NqRAqCwtqrAwTZdBTAZFvsODrammly","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.758,"prompt_per_token_ms":11.758,"prompt_per_second":85.0484776322504,"predicted_n":8,"predicted_ms":40.05,"predicted_per_token_ms":5.721428571428571,"predicted_per_second":174.78152309612983}}

        data: [DONE]

- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-l7HEbBGAva1FnnTaSiRbzUJBvnMIAuV9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609054,"id":"chatcmpl-l7HEbBGAva1FnnTaSiRbzUJBvnMIAuV9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609054,"id":"chatcmpl-l7HEbBGAva1FnnTaSiRbzUJBvnMIAuV9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-l7HEbBGAva1FnnTaSiRbzUJBvnMIAuV9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-l7HEbBGAva1FnnTaSiRbzUJBvnMIAuV9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.156,"prompt_per_token_ms":3.156,"prompt_per_second":316.8567807351077,"predicted_n":3,"predicted_ms":10.596,"predicted_per_token_ms":5.298,"predicted_per_second":188.7504718761797}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END STOP! tail"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-zA8uuwT22g588qchFvfGZwJSYnmDjhqE","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":89.69,"prompt_per_token_ms":0.2751226993865031,"prompt_per_second":3634.7418887278404,"predicted_n":5,"predicted_ms":17.93,"predicted_per_token_ms":4.4825,"predicted_per_second":223.08979364194087}}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Yl7FmXYnYnhAFHT8d8czsEukYPiXSRny","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.33,"prompt_per_token_ms":8.33,"prompt_per_second":120.04801920768307,"predicted_n":3,"predicted_ms":3.985,"predicted_per_token_ms":1.9925,"predicted_per_second":501.88205771643663}}'
- stopcheck:
    cells: [one-token-listed-last stream, one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-kYmR4w3Djcp8z2P4gRdUqAmypvU4t1Mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609054,"id":"chatcmpl-kYmR4w3Djcp8z2P4gRdUqAmypvU4t1Mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609054,"id":"chatcmpl-kYmR4w3Djcp8z2P4gRdUqAmypvU4t1Mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END STOP!"}}],"created":1798609054,"id":"chatcmpl-kYmR4w3Djcp8z2P4gRdUqAmypvU4t1Mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609054,"id":"chatcmpl-kYmR4w3Djcp8z2P4gRdUqAmypvU4t1Mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-kYmR4w3Djcp8z2P4gRdUqAmypvU4t1Mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-kYmR4w3Djcp8z2P4gRdUqAmypvU4t1Mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.633,"prompt_per_token_ms":3.633,"prompt_per_second":275.2546105147261,"predicted_n":5,"predicted_ms":96.075,"predicted_per_token_ms":24.01875,"predicted_per_second":41.63413999479573}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-Brlcghz0soDKxv3Tm8A6T7XHbLUSFCsS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609054,"id":"chatcmpl-Brlcghz0soDKxv3Tm8A6T7XHbLUSFCsS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609054,"id":"chatcmpl-Brlcghz0soDKxv3Tm8A6T7XHbLUSFCsS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-Brlcghz0soDKxv3Tm8A6T7XHbLUSFCsS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-Brlcghz0soDKxv3Tm8A6T7XHbLUSFCsS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.339,"prompt_per_token_ms":10.339,"prompt_per_second":96.72115291614276,"predicted_n":3,"predicted_ms":11.981,"predicted_per_token_ms":5.9905,"predicted_per_second":166.93097404223354}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-tCrY3nmP6viB1QX0SgM5CIiMP4XcRF7H","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":82.715,"prompt_per_token_ms":0.2576791277258567,"prompt_per_second":3880.795502629511,"predicted_n":3,"predicted_ms":11.934,"predicted_per_token_ms":5.967,"predicted_per_second":167.58840288252054}}'
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-ldJCXiV2vfLXjObhiEGNU2yRJhSpfIvK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609054,"id":"chatcmpl-ldJCXiV2vfLXjObhiEGNU2yRJhSpfIvK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609054,"id":"chatcmpl-ldJCXiV2vfLXjObhiEGNU2yRJhSpfIvK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-ldJCXiV2vfLXjObhiEGNU2yRJhSpfIvK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-ldJCXiV2vfLXjObhiEGNU2yRJhSpfIvK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.619,"prompt_per_token_ms":5.619,"prompt_per_second":177.96760989499913,"predicted_n":3,"predicted_ms":14.195,"predicted_per_token_ms":7.0975,"predicted_per_second":140.89468122578373}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xabc tail"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-68jeEYu21BXjCyBwOFz5QWHjzDBMc4C2","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":161.07,"prompt_per_token_ms":0.5017757009345795,"prompt_per_second":1992.9223319053829,"predicted_n":4,"predicted_ms":14.679,"predicted_per_token_ms":4.893,"predicted_per_second":204.37359493153485}}'
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"x"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-iE4NDaYr8UGiyEuHIuWQzz5yj0pnQCGu","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.295,"prompt_per_token_ms":4.295,"prompt_per_second":232.8288707799767,"predicted_n":2,"predicted_ms":7.669,"predicted_per_token_ms":7.669,"predicted_per_second":130.39509714434737}}'
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-POLIc7BiNXH7hImvy2H1x3RJaubX1rMa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609054,"id":"chatcmpl-POLIc7BiNXH7hImvy2H1x3RJaubX1rMa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"abc"}}],"created":1798609054,"id":"chatcmpl-POLIc7BiNXH7hImvy2H1x3RJaubX1rMa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609054,"id":"chatcmpl-POLIc7BiNXH7hImvy2H1x3RJaubX1rMa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-POLIc7BiNXH7hImvy2H1x3RJaubX1rMa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-POLIc7BiNXH7hImvy2H1x3RJaubX1rMa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.655,"prompt_per_token_ms":7.655,"prompt_per_second":130.63357282821684,"predicted_n":4,"predicted_ms":17.693,"predicted_per_token_ms":5.897666666666667,"predicted_per_second":169.55858249025036}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-8Ab3EAj37obe35aDoz8E9umgBUNQ4Vwd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609054,"id":"chatcmpl-8Ab3EAj37obe35aDoz8E9umgBUNQ4Vwd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-8Ab3EAj37obe35aDoz8E9umgBUNQ4Vwd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-8Ab3EAj37obe35aDoz8E9umgBUNQ4Vwd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.209,"prompt_per_token_ms":9.209,"prompt_per_second":108.5894233901618,"predicted_n":2,"predicted_ms":8.853,"predicted_per_token_ms":8.853,"predicted_per_second":112.95606009262397}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens whole, held-for-one-ended-by-other whole, one-is-prefix-of-other whole, shared-prefix whole, second-starts-inside-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xabcd tail"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-AOMVR0HsszUOjgW0iE9N5bIipYMuUqVa","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":161.156,"prompt_per_token_ms":0.5020436137071651,"prompt_per_second":1991.858820025317,"predicted_n":7,"predicted_ms":30.663,"predicted_per_token_ms":5.1105,"predicted_per_second":195.67556990509735}}'
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xa"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-AgQFeWs54H88Gd9Tqj61WLQPN3kq8n2l","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.567,"prompt_per_token_ms":4.567,"prompt_per_second":218.96211955331728,"predicted_n":3,"predicted_ms":8.002,"predicted_per_token_ms":4.001,"predicted_per_second":249.93751562109472}}'
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-JxA2ahYYpUPR3OQhv4CiXeolGBQoQqyY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.828,"prompt_per_token_ms":7.828,"prompt_per_second":127.74655084312722,"predicted_n":7,"predicted_ms":39.734,"predicted_per_token_ms":6.622333333333334,"predicted_per_second":151.004177782252}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-G8IOlaif16L59WIMn457QwS8pTMmeBqA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609054,"id":"chatcmpl-G8IOlaif16L59WIMn457QwS8pTMmeBqA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609054,"id":"chatcmpl-G8IOlaif16L59WIMn457QwS8pTMmeBqA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.308,"prompt_per_token_ms":1.308,"prompt_per_second":764.525993883792,"predicted_n":3,"predicted_ms":8.492,"predicted_per_token_ms":4.246,"predicted_per_second":235.5157795572303}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-G8IOlaif16L59WIMn457QwS8pTMmeBqA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-G8IOlaif16L59WIMn457QwS8pTMmeBqA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.308,"prompt_per_token_ms":1.308,"prompt_per_second":764.525993883792,"predicted_n":3,"predicted_ms":8.492,"predicted_per_token_ms":4.246,"predicted_per_second":235.5157795572303}}

        data: [DONE]

- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xa"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-2KIwdQEWgPevZNj2MuRcFCeeRnNyIkMd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.737,"prompt_per_token_ms":0.737,"prompt_per_second":1356.85210312076,"predicted_n":3,"predicted_ms":7.004,"predicted_per_token_ms":3.502,"predicted_per_second":285.5511136493433}}'
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-cSI0ng7ANToc4FRHJYFTEZaRfs21KVJY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609054,"id":"chatcmpl-cSI0ng7ANToc4FRHJYFTEZaRfs21KVJY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609054,"id":"chatcmpl-cSI0ng7ANToc4FRHJYFTEZaRfs21KVJY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.603,"prompt_per_token_ms":7.603,"prompt_per_second":131.5270288044193,"predicted_n":3,"predicted_ms":13.486,"predicted_per_token_ms":6.743,"predicted_per_second":148.30194275545009}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-cSI0ng7ANToc4FRHJYFTEZaRfs21KVJY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-cSI0ng7ANToc4FRHJYFTEZaRfs21KVJY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.603,"prompt_per_token_ms":7.603,"prompt_per_second":131.5270288044193,"predicted_n":3,"predicted_ms":13.486,"predicted_per_token_ms":6.743,"predicted_per_second":148.30194275545009}}

        data: [DONE]

- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"x"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Yq7rCxkwy0qjyO22G3VMq5YONdIg59h9","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.933,"prompt_per_token_ms":2.933,"prompt_per_second":340.94783498124787,"predicted_n":3,"predicted_ms":20.116,"predicted_per_token_ms":10.058,"predicted_per_second":99.4233446013124}}'
- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-6M4FdTDtUwL7Sjg1iqlcucJnRlxhWdBp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609054,"id":"chatcmpl-6M4FdTDtUwL7Sjg1iqlcucJnRlxhWdBp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-6M4FdTDtUwL7Sjg1iqlcucJnRlxhWdBp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-6M4FdTDtUwL7Sjg1iqlcucJnRlxhWdBp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.154,"prompt_per_token_ms":3.154,"prompt_per_second":317.0577045022194,"predicted_n":3,"predicted_ms":15.72,"predicted_per_token_ms":7.86,"predicted_per_second":127.22646310432569}}

        data: [DONE]

- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"x"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-siXIPEMuY5KppfdFWJYfjqnVyHN3GDlb","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.122,"prompt_per_token_ms":3.122,"prompt_per_second":320.30749519538756,"predicted_n":4,"predicted_ms":27.715,"predicted_per_token_ms":9.238333333333333,"predicted_per_second":108.24463287028684}}'
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609054,"id":"chatcmpl-MSCoZUsTVeu6MjlImtsqAVBq5VSSMURl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609054,"id":"chatcmpl-MSCoZUsTVeu6MjlImtsqAVBq5VSSMURl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609054,"id":"chatcmpl-MSCoZUsTVeu6MjlImtsqAVBq5VSSMURl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609054,"id":"chatcmpl-MSCoZUsTVeu6MjlImtsqAVBq5VSSMURl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.411,"prompt_per_token_ms":2.411,"prompt_per_second":414.765657403567,"predicted_n":4,"predicted_ms":20.694,"predicted_per_token_ms":6.898,"predicted_per_second":144.96955639315746}}

        data: [DONE]

- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xa"}}],"created":1798609054,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-5QhJhJa9fzLWweeT4wMWbWSRWuYMI0fp","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.657,"prompt_per_token_ms":8.657,"prompt_per_second":115.51345731777752,"predicted_n":5,"predicted_ms":23.595,"predicted_per_token_ms":5.89875,"predicted_per_second":169.527442254715}}'
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-rSknRKePRgSgvlBLiBPisytfI7EROlec","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609055,"id":"chatcmpl-rSknRKePRgSgvlBLiBPisytfI7EROlec","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609055,"id":"chatcmpl-rSknRKePRgSgvlBLiBPisytfI7EROlec","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.839,"prompt_per_token_ms":3.839,"prompt_per_second":260.4845011721803,"predicted_n":5,"predicted_ms":23.175,"predicted_per_token_ms":5.79375,"predicted_per_second":172.5997842502697}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609055,"id":"chatcmpl-rSknRKePRgSgvlBLiBPisytfI7EROlec","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-rSknRKePRgSgvlBLiBPisytfI7EROlec","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.839,"prompt_per_token_ms":3.839,"prompt_per_second":260.4845011721803,"predicted_n":5,"predicted_ms":23.175,"predicted_per_token_ms":5.79375,"predicted_per_second":172.5997842502697}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xabc tail"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-5kx4pRpxUmvWHKXRlyJk6s69lfOuZyaE","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":90.871,"prompt_per_token_ms":0.283971875,"prompt_per_second":3521.4754982337604,"predicted_n":5,"predicted_ms":19.901,"predicted_per_token_ms":4.97525,"predicted_per_second":200.99492487814683}}'
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"x"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-CFUi29BVfH1JQS4rId8O0DchEawL5qx8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.906,"prompt_per_token_ms":7.906,"prompt_per_second":126.4862130027827,"predicted_n":3,"predicted_ms":5.822,"predicted_per_token_ms":2.911,"predicted_per_second":343.52456200618343}}'
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-7atDEoU63dl77SwQmvulnxZFefMfff2N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609055,"id":"chatcmpl-7atDEoU63dl77SwQmvulnxZFefMfff2N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ab"}}],"created":1798609055,"id":"chatcmpl-7atDEoU63dl77SwQmvulnxZFefMfff2N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1798609055,"id":"chatcmpl-7atDEoU63dl77SwQmvulnxZFefMfff2N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609055,"id":"chatcmpl-7atDEoU63dl77SwQmvulnxZFefMfff2N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609055,"id":"chatcmpl-7atDEoU63dl77SwQmvulnxZFefMfff2N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-7atDEoU63dl77SwQmvulnxZFefMfff2N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.212,"prompt_per_token_ms":8.212,"prompt_per_second":121.77301509985388,"predicted_n":5,"predicted_ms":31.806,"predicted_per_token_ms":7.9515,"predicted_per_second":125.76243476073697}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-U8Sfdzl7XxuSYBoGJdF3KahcAl103HUH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609055,"id":"chatcmpl-U8Sfdzl7XxuSYBoGJdF3KahcAl103HUH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609055,"id":"chatcmpl-U8Sfdzl7XxuSYBoGJdF3KahcAl103HUH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-U8Sfdzl7XxuSYBoGJdF3KahcAl103HUH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.017,"prompt_per_token_ms":9.017,"prompt_per_second":110.90163025396474,"predicted_n":3,"predicted_ms":10.217,"predicted_per_token_ms":5.1085,"predicted_per_second":195.75217774297738}}

        data: [DONE]

- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xbc and more"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-t53kMDVYl5nUBPEHw4u948BMFq1QLaI6","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":92.369,"prompt_per_token_ms":0.288653125,"prompt_per_second":3464.3657504140997,"predicted_n":5,"predicted_ms":36.008,"predicted_per_token_ms":9.002,"predicted_per_second":111.0864252388358}}'
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xbc and more"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-8cGdmcaCzHDWYpjbbG4rAObHa0pIY3ze","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.744,"prompt_per_token_ms":6.744,"prompt_per_second":148.2799525504152,"predicted_n":5,"predicted_ms":18.879,"predicted_per_token_ms":4.71975,"predicted_per_second":211.8756290057736}}'
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-ywttnZy3az3HDfQVkiwjsuWRyRB4sdn2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609055,"id":"chatcmpl-ywttnZy3az3HDfQVkiwjsuWRyRB4sdn2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bc"}}],"created":1798609055,"id":"chatcmpl-ywttnZy3az3HDfQVkiwjsuWRyRB4sdn2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609055,"id":"chatcmpl-ywttnZy3az3HDfQVkiwjsuWRyRB4sdn2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609055,"id":"chatcmpl-ywttnZy3az3HDfQVkiwjsuWRyRB4sdn2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609055,"id":"chatcmpl-ywttnZy3az3HDfQVkiwjsuWRyRB4sdn2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-ywttnZy3az3HDfQVkiwjsuWRyRB4sdn2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.603,"prompt_per_token_ms":4.603,"prompt_per_second":217.24961981316534,"predicted_n":5,"predicted_ms":13.711,"predicted_per_token_ms":3.42775,"predicted_per_second":291.7365618846182}}

        data: [DONE]

- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-hR5IACx483bNXTgvVuhcPl6M6BM9oByF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609055,"id":"chatcmpl-hR5IACx483bNXTgvVuhcPl6M6BM9oByF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bc and"}}],"created":1798609055,"id":"chatcmpl-hR5IACx483bNXTgvVuhcPl6M6BM9oByF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609055,"id":"chatcmpl-hR5IACx483bNXTgvVuhcPl6M6BM9oByF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609055,"id":"chatcmpl-hR5IACx483bNXTgvVuhcPl6M6BM9oByF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-hR5IACx483bNXTgvVuhcPl6M6BM9oByF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.032,"prompt_per_token_ms":7.032,"prompt_per_second":142.2070534698521,"predicted_n":5,"predicted_ms":10.785,"predicted_per_token_ms":2.69625,"predicted_per_second":370.8854891052388}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"1,2,3,4,5,6,7,8,9"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-MPjnvuYXiLT7pgYv5d8Tx7YLZ9Yz0T1F","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":72.128,"prompt_per_token_ms":0.22469781931464175,"prompt_per_second":4450.4214729370005,"predicted_n":18,"predicted_ms":59.683,"predicted_per_token_ms":3.510764705882353,"predicted_per_second":284.8382286413216}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"1,2,3,4,5,"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-4RLBuZcRKd1EXtpeqfKiM1nA53uQ2LEH","timings":{"cache_n":0,"prompt_n":338,"prompt_ms":186.979,"prompt_per_token_ms":0.5531923076923078,"prompt_per_second":1807.6896335952165,"predicted_n":11,"predicted_ms":28.05,"predicted_per_token_ms":2.805,"predicted_per_second":356.50623885918003}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"1,2,"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-gvMg1DTmExKjCwfho3t19WcN2DgtvBW3","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":187.062,"prompt_per_token_ms":0.5864012539184953,"prompt_per_second":1705.3169537372635,"predicted_n":5,"predicted_ms":11.945,"predicted_per_token_ms":2.98625,"predicted_per_second":334.8681456676434}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"1,2,3,4,5,6,7,"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0jxkSdT7h21o0BAI6dbpctKEF9C62DAe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.876,"prompt_per_token_ms":0.876,"prompt_per_second":1141.552511415525,"predicted_n":15,"predicted_ms":19.902,"predicted_per_token_ms":1.4215714285714287,"predicted_per_second":703.4468897598231}}'
- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"6"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"9"}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-qqBhWLBQUM9m301nWR1EGN86Mr8ozSSK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.109,"prompt_per_token_ms":1.109,"prompt_per_second":901.7132551848513,"predicted_n":18,"predicted_ms":48.099,"predicted_per_token_ms":2.82935294117647,"predicted_per_second":353.4377014075137}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5"}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609056,"id":"chatcmpl-ie8HTm8ckAlPffkQENZWjdRZSeGnl38S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":338,"prompt_ms":90.318,"prompt_per_token_ms":0.26721301775147926,"prompt_per_second":3742.3326468699483,"predicted_n":11,"predicted_ms":252.002,"predicted_per_token_ms":25.200200000000002,"predicted_per_second":39.68222474424806}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609056,"id":"chatcmpl-rHuvTNYLpTBubV6fEhnDDW4k2M9vnbO9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798609056,"id":"chatcmpl-rHuvTNYLpTBubV6fEhnDDW4k2M9vnbO9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-rHuvTNYLpTBubV6fEhnDDW4k2M9vnbO9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609056,"id":"chatcmpl-rHuvTNYLpTBubV6fEhnDDW4k2M9vnbO9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-rHuvTNYLpTBubV6fEhnDDW4k2M9vnbO9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609056,"id":"chatcmpl-rHuvTNYLpTBubV6fEhnDDW4k2M9vnbO9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609056,"id":"chatcmpl-rHuvTNYLpTBubV6fEhnDDW4k2M9vnbO9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":19}},"timings":{"cache_n":19,"prompt_n":319,"prompt_ms":139.921,"prompt_per_token_ms":0.4386238244514106,"prompt_per_second":2279.8579198261878,"predicted_n":5,"predicted_ms":59.838,"predicted_per_token_ms":14.9595,"predicted_per_second":66.8471539824192}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5"}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"6"}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609056,"id":"chatcmpl-vInbCvOSBTpFb7MvEGe5jUFqSYYA9Tbx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.476,"prompt_per_token_ms":11.476,"prompt_per_second":87.13837574067618,"predicted_n":15,"predicted_ms":144.032,"predicted_per_token_ms":10.288,"predicted_per_second":97.20062208398133}}

        data: [DONE]

- stopcheck:
    cells: [two-choices whole, two-choices-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-eFeF1IWn8vhXYJvM9wERzgyXVy7uiIWH","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.343,"prompt_per_token_ms":14.343,"prompt_per_second":69.72042111134351,"predicted_n":6,"predicted_ms":30.902,"predicted_per_token_ms":6.180400000000001,"predicted_per_second":161.8018251245874}}'
- stopcheck:
    cells: [two-choices whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609055,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-moXRqtfPkfhZYpUBYJcSsWRubyox0yEP","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.854,"prompt_per_token_ms":4.854,"prompt_per_second":206.01565718994644,"predicted_n":4,"predicted_ms":12.646,"predicted_per_token_ms":4.215333333333334,"predicted_per_second":237.22916337181715}}'
- stopcheck:
    cells: [two-choices stream, two-choices-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"Hello"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"EN"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"D"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" tail"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.799,"prompt_per_token_ms":3.799,"prompt_per_second":263.2271650434325,"predicted_n":6,"predicted_ms":26.871,"predicted_per_token_ms":5.3742,"predicted_per_second":186.07420639350974}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609055,"id":"chatcmpl-694uPYorrAqcuYPyFggz08MbDWEQF78r","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.583,"prompt_per_token_ms":6.583,"prompt_per_second":151.90642564180465,"predicted_n":6,"predicted_ms":25.281,"predicted_per_token_ms":5.0562,"predicted_per_second":197.7769866698311}}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"Hello"}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.796,"prompt_per_token_ms":4.796,"prompt_per_second":208.50708924103418,"predicted_n":4,"predicted_ms":49.396,"predicted_per_token_ms":16.465333333333334,"predicted_per_second":60.73366264474856}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609056,"id":"chatcmpl-sbnai8rG8AC3rrUNAKTYJsPpYSycMaV3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.85,"prompt_per_token_ms":4.85,"prompt_per_second":206.18556701030928,"predicted_n":4,"predicted_ms":49.537,"predicted_per_token_ms":16.512333333333334,"predicted_per_second":60.56079294264893}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609056,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-5Fm2NriXl42AtB3ce6KwpvwPH9nD7usW","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.892,"prompt_per_token_ms":6.892,"prompt_per_second":145.09576320371445,"predicted_n":6,"predicted_ms":51.964,"predicted_per_token_ms":10.3928,"predicted_per_second":96.22046031868217}}'
- stopcheck:
    cells: [two-choices-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"Hello"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"EN"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"D"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" tail"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.379,"prompt_per_token_ms":11.379,"prompt_per_second":87.88118463836894,"predicted_n":6,"predicted_ms":43.825,"predicted_per_token_ms":8.765,"predicted_per_second":114.09013120365088}}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609056,"id":"chatcmpl-0V58jolZ3dQynTPEPPMVfhwQ7YJtbYiV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.613,"prompt_per_token_ms":11.613,"prompt_per_second":86.1103935244984,"predicted_n":6,"predicted_ms":51.883,"predicted_per_token_ms":10.3766,"predicted_per_second":96.37068018426075}}

        data: [DONE]

...
