# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-26T08:36:12Z', release: 2}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-27T11:17:40Z', release: 3}
  exchanges: 62
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
      backing: {prefix-leaked: 4}
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {prefix-leaked: 5}
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      backing: {stop-ignored: 1}
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      backing: {prefix-leaked: 6}
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens whole split-match:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      varies: [logprobs-on-real-tokens whole, split-match, whole, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a557365723a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens whole other-tokens:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      varies: [logprobs-on-real-tokens whole, other-tokens, whole, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a"},{"bytes":"55"},{"bytes":"73"},{"bytes":"65"},{"bytes":"72"},{"bytes":"3a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens whole stop-text:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - [BDKFJC]
      varies: [logprobs-on-real-tokens whole, stop-text, whole, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48466c6c6f"},{"bytes":"207468464a46"},{"bytes":"42"},{"bytes":"444b464a"},{"bytes":"43"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["BDKFJC"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream split-match:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      varies: [logprobs-on-real-tokens stream, split-match, stream, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a557365723a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens stream other-tokens:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      varies: [logprobs-on-real-tokens stream, other-tokens, stream, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a"},{"bytes":"55"},{"bytes":"73"},{"bytes":"65"},{"bytes":"72"},{"bytes":"3a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens stream stop-text:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - [BDKFJC]
      varies: [logprobs-on-real-tokens stream, stop-text, stream, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48466c6c6f"},{"bytes":"207468464a46"},{"bytes":"42"},{"bytes":"444b464a"},{"bytes":"43"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["BDKFJC"],"observe":"logprobs","echo":false}']
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798274205,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-sMGUEqKzlyYuKcFQf6nuuzI4mif3KU9B","timings":{"prompt_n":321,"prompt_ms":1035.949,"prompt_per_token_ms":3.227255451713396,"prompt_per_second":309.86081361148086,"predicted_n":5,"predicted_ms":64.801,"predicted_per_token_ms":12.9602,"predicted_per_second":77.15930309717442}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one "}}],"created":1798274206,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-8aIcblSfiATG39fpMnD9DmZEpR5BRxZy","timings":{"prompt_n":1,"prompt_ms":742.563,"prompt_per_token_ms":742.563,"prompt_per_second":1.3466870824428365,"predicted_n":2,"predicted_ms":20.698,"predicted_per_token_ms":10.349,"predicted_per_second":96.62769349695623}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274206,"id":"chatcmpl-evqpDMd16Y78eLigNm0rlUsXU8L6FpH2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274206,"id":"chatcmpl-evqpDMd16Y78eLigNm0rlUsXU8L6FpH2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798274206,"id":"chatcmpl-evqpDMd16Y78eLigNm0rlUsXU8L6FpH2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274206,"id":"chatcmpl-evqpDMd16Y78eLigNm0rlUsXU8L6FpH2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274206,"id":"chatcmpl-evqpDMd16Y78eLigNm0rlUsXU8L6FpH2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274206,"id":"chatcmpl-evqpDMd16Y78eLigNm0rlUsXU8L6FpH2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":1.875,"prompt_per_token_ms":1.875,"prompt_per_second":533.3333333333334,"predicted_n":5,"predicted_ms":30.715,"predicted_per_token_ms":6.143,"predicted_per_second":162.78691193228065}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274206,"id":"chatcmpl-6nQw9WHG1Zpkt4lrBuE7IeT0WU0mSfFq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274206,"id":"chatcmpl-6nQw9WHG1Zpkt4lrBuE7IeT0WU0mSfFq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798274207,"id":"chatcmpl-6nQw9WHG1Zpkt4lrBuE7IeT0WU0mSfFq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":773.205,"prompt_per_token_ms":773.205,"prompt_per_second":1.2933180721800814,"predicted_n":2,"predicted_ms":21.255,"predicted_per_token_ms":10.6275,"predicted_per_second":94.09550693954364}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274207,"id":"chatcmpl-6nQw9WHG1Zpkt4lrBuE7IeT0WU0mSfFq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":773.205,"prompt_per_token_ms":773.205,"prompt_per_second":1.2933180721800814,"predicted_n":2,"predicted_ms":21.556,"predicted_per_token_ms":10.778,"predicted_per_second":92.78159213212098}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798274206,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-Z1nijj9LH5Eeji3pAqQiZG6otVTuI0Cm","timings":{"prompt_n":326,"prompt_ms":742.42,"prompt_per_token_ms":2.277361963190184,"prompt_per_second":439.10454998518355,"predicted_n":2,"predicted_ms":20.864,"predicted_per_token_ms":10.432,"predicted_per_second":95.85889570552146}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274206,"id":"chatcmpl-SSBmi6g6fsSitxoSHtDFTHdA03lCTYwb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274206,"id":"chatcmpl-SSBmi6g6fsSitxoSHtDFTHdA03lCTYwb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274206,"id":"chatcmpl-SSBmi6g6fsSitxoSHtDFTHdA03lCTYwb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":9.592,"prompt_per_token_ms":9.592,"prompt_per_second":104.25354462051709,"predicted_n":2,"predicted_ms":2.215,"predicted_per_token_ms":1.1075,"predicted_per_second":902.9345372460497}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798274207,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-awtGEny4g3JmlmyGWg3DbqX2BQrmpntL","timings":{"prompt_n":320,"prompt_ms":776.186,"prompt_per_token_ms":2.42558125,"prompt_per_second":412.2723161716392,"predicted_n":6,"predicted_ms":55.089,"predicted_per_token_ms":9.1815,"predicted_per_second":108.91466535969067}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798274207,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-uYv4KxTzkf6XEg15xNBjHcnQuXVOTSGD","timings":{"prompt_n":1,"prompt_ms":14.958,"prompt_per_token_ms":14.958,"prompt_per_second":66.85385746757588,"predicted_n":3,"predicted_ms":19.427,"predicted_per_token_ms":6.475666666666666,"predicted_per_second":154.42425490297012}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274207,"id":"chatcmpl-gKOJAzbd7BkpLtf5Q5EDgFwFcqSvPH0t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274207,"id":"chatcmpl-gKOJAzbd7BkpLtf5Q5EDgFwFcqSvPH0t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798274207,"id":"chatcmpl-gKOJAzbd7BkpLtf5Q5EDgFwFcqSvPH0t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798274207,"id":"chatcmpl-gKOJAzbd7BkpLtf5Q5EDgFwFcqSvPH0t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274207,"id":"chatcmpl-gKOJAzbd7BkpLtf5Q5EDgFwFcqSvPH0t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274207,"id":"chatcmpl-gKOJAzbd7BkpLtf5Q5EDgFwFcqSvPH0t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274207,"id":"chatcmpl-gKOJAzbd7BkpLtf5Q5EDgFwFcqSvPH0t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":10.646,"prompt_per_token_ms":10.646,"prompt_per_second":93.93199323689647,"predicted_n":6,"predicted_ms":63.853,"predicted_per_token_ms":10.642166666666666,"predicted_per_second":93.96582776063772}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274208,"id":"chatcmpl-Um9WLLmY6ohbjHOv6PnR7ZXFX987I8fd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274208,"id":"chatcmpl-Um9WLLmY6ohbjHOv6PnR7ZXFX987I8fd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798274208,"id":"chatcmpl-Um9WLLmY6ohbjHOv6PnR7ZXFX987I8fd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798274208,"id":"chatcmpl-Um9WLLmY6ohbjHOv6PnR7ZXFX987I8fd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":12.096,"prompt_per_token_ms":12.096,"prompt_per_second":82.67195767195767,"predicted_n":3,"predicted_ms":37.363,"predicted_per_token_ms":12.454333333333333,"predicted_per_second":80.29333832936328}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274208,"id":"chatcmpl-Um9WLLmY6ohbjHOv6PnR7ZXFX987I8fd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":12.096,"prompt_per_token_ms":12.096,"prompt_per_second":82.67195767195767,"predicted_n":3,"predicted_ms":49.762,"predicted_per_token_ms":16.587333333333333,"predicted_per_second":60.28696595795989}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798274207,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-rBNOZ4M6eLMLNawVTcSHbuadjMT3RmqA","timings":{"prompt_n":320,"prompt_ms":788.263,"prompt_per_token_ms":2.463321875,"prompt_per_second":405.95588020749415,"predicted_n":5,"predicted_ms":46.046,"predicted_per_token_ms":9.2092,"predicted_per_second":108.58706510880424}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798274207,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-COAcHbcEQpKc6SaLZR0VWOFOEjSduBOa","timings":{"prompt_n":1,"prompt_ms":8.221,"prompt_per_token_ms":8.221,"prompt_per_second":121.6397031991242,"predicted_n":2,"predicted_ms":18.683,"predicted_per_token_ms":9.3415,"predicted_per_second":107.04918910239255}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274207,"id":"chatcmpl-X9VdBBcxvgMbcyuRG639Nqz6ZC7lFSX5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274207,"id":"chatcmpl-X9VdBBcxvgMbcyuRG639Nqz6ZC7lFSX5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798274208,"id":"chatcmpl-X9VdBBcxvgMbcyuRG639Nqz6ZC7lFSX5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274208,"id":"chatcmpl-X9VdBBcxvgMbcyuRG639Nqz6ZC7lFSX5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274208,"id":"chatcmpl-X9VdBBcxvgMbcyuRG639Nqz6ZC7lFSX5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274208,"id":"chatcmpl-X9VdBBcxvgMbcyuRG639Nqz6ZC7lFSX5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":2.335,"prompt_per_token_ms":2.335,"prompt_per_second":428.2655246252677,"predicted_n":5,"predicted_ms":81.507,"predicted_per_token_ms":16.3014,"predicted_per_second":61.344424405265805}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274208,"id":"chatcmpl-LwGmD28fK83LAR4k9mioVSSTnzycg0wu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274208,"id":"chatcmpl-LwGmD28fK83LAR4k9mioVSSTnzycg0wu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274208,"id":"chatcmpl-LwGmD28fK83LAR4k9mioVSSTnzycg0wu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":2.474,"prompt_per_token_ms":2.474,"prompt_per_second":404.20371867421176,"predicted_n":2,"predicted_ms":768.48,"predicted_per_token_ms":384.24,"predicted_per_second":2.6025400791172184}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798274208,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-pyhtKNzc5uLGmaTI1w65bxCNwhIohcJu","timings":{"prompt_n":320,"prompt_ms":755.193,"prompt_per_token_ms":2.359978125,"prompt_per_second":423.73274116682757,"predicted_n":5,"predicted_ms":34.582,"predicted_per_token_ms":6.9164,"predicted_per_second":144.58388757156902}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274209,"id":"chatcmpl-7XnYrlzNvWDApf6m8JwWAvKgcHcrY7Tm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274209,"id":"chatcmpl-7XnYrlzNvWDApf6m8JwWAvKgcHcrY7Tm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798274209,"id":"chatcmpl-7XnYrlzNvWDApf6m8JwWAvKgcHcrY7Tm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274209,"id":"chatcmpl-7XnYrlzNvWDApf6m8JwWAvKgcHcrY7Tm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274209,"id":"chatcmpl-7XnYrlzNvWDApf6m8JwWAvKgcHcrY7Tm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274209,"id":"chatcmpl-7XnYrlzNvWDApf6m8JwWAvKgcHcrY7Tm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":13.679,"prompt_per_token_ms":13.679,"prompt_per_second":73.1047591198187,"predicted_n":5,"predicted_ms":58.326,"predicted_per_token_ms":11.6652,"predicted_per_second":85.72506257929568}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798274209,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-Qma7sgjUsyJofL5Z8se0esArLHISI0IE","timings":{"prompt_n":320,"prompt_ms":752.86,"prompt_per_token_ms":2.3526875,"prompt_per_second":425.0458252530351,"predicted_n":5,"predicted_ms":65.865,"predicted_per_token_ms":13.172999999999998,"predicted_per_second":75.91285204585137}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274209,"id":"chatcmpl-7U8mB4xWQyaDJfoRnlgHpzhPjfNoHiyI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274209,"id":"chatcmpl-7U8mB4xWQyaDJfoRnlgHpzhPjfNoHiyI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798274210,"id":"chatcmpl-7U8mB4xWQyaDJfoRnlgHpzhPjfNoHiyI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274210,"id":"chatcmpl-7U8mB4xWQyaDJfoRnlgHpzhPjfNoHiyI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274210,"id":"chatcmpl-7U8mB4xWQyaDJfoRnlgHpzhPjfNoHiyI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274210,"id":"chatcmpl-7U8mB4xWQyaDJfoRnlgHpzhPjfNoHiyI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":7.364,"prompt_per_token_ms":7.364,"prompt_per_second":135.79576317218903,"predicted_n":5,"predicted_ms":763.555,"predicted_per_token_ms":152.71099999999998,"predicted_per_second":6.548316755178082}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"}}],\"created\":1798274210,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346},\"id\":\"chatcmpl-PxnraAOOwMgfB6t3WmM6UBYvpWXtqJaK\",\"timings\":{\"prompt_n\":320,\"prompt_ms\":710.105,\"prompt_per_token_ms\":2.2190781250000002,\"prompt_per_second\":450.63758176607683,\"predicted_n\":8,\"predicted_ms\":78.17,\"predicted_per_token_ms\":9.77125,\"predicted_per_second\":102.34105155430471}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798274211,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-YJ6kL6bb3ryoo6kNfRpjariBvIz8bS96","timings":{"prompt_n":1,"prompt_ms":14.557,"prompt_per_token_ms":14.557,"prompt_per_second":68.69547296833139,"predicted_n":5,"predicted_ms":35.242,"predicted_per_token_ms":7.048399999999999,"predicted_per_second":141.87617047840646}}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798274211,\"id\":\"chatcmpl-9DIwy9l20CcGAbfXyZ2jnHHJySXJbzHk\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"one\"}}],\"created\":1798274211,\"id\":\"chatcmpl-9DIwy9l20CcGAbfXyZ2jnHHJySXJbzHk\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F9A9\"}}],\"created\":1798274211,\"id\":\"chatcmpl-9DIwy9l20CcGAbfXyZ2jnHHJySXJbzHk\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" of\"}}],\"created\":1798274211,\"id\":\"chatcmpl-9DIwy9l20CcGAbfXyZ2jnHHJySXJbzHk\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798274211,\"id\":\"chatcmpl-9DIwy9l20CcGAbfXyZ2jnHHJySXJbzHk\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798274211,\"id\":\"chatcmpl-9DIwy9l20CcGAbfXyZ2jnHHJySXJbzHk\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346},\"timings\":{\"prompt_n\":1,\"prompt_ms\":3.729,\"prompt_per_token_ms\":3.729,\"prompt_per_second\":268.1684097613301,\"predicted_n\":8,\"predicted_ms\":93.36,\"predicted_per_token_ms\":11.67,\"predicted_per_second\":85.6898029134533}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274211,"id":"chatcmpl-3R4A7pFwtvpwqeKM09wqeJHD48tmFKJl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274211,"id":"chatcmpl-3R4A7pFwtvpwqeKM09wqeJHD48tmFKJl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274211,"id":"chatcmpl-3R4A7pFwtvpwqeKM09wqeJHD48tmFKJl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":10.041,"prompt_per_token_ms":10.041,"prompt_per_second":99.59167413604223,"predicted_n":5,"predicted_ms":90.925,"predicted_per_token_ms":18.185,"predicted_per_second":54.99037668408029}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\nUser: of it"}}],"created":1798274211,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-7t2b5jIzbk89l1BfAz1FdWhsVV4r1yjR","timings":{"prompt_n":320,"prompt_ms":758.913,"prompt_per_token_ms":2.371603125,"prompt_per_second":421.65571020657177,"predicted_n":7,"predicted_ms":60.643,"predicted_per_token_ms":8.663285714285715,"predicted_per_second":115.42964563098792}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798274211,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-q7az7WeLlUWPJ0lX1nInwBFvOxzyPJ7j","timings":{"prompt_n":1,"prompt_ms":11.914,"prompt_per_token_ms":11.914,"prompt_per_second":83.9348665435622,"predicted_n":4,"predicted_ms":33.04,"predicted_per_token_ms":8.26,"predicted_per_second":121.06537530266344}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274211,"id":"chatcmpl-OFpzYtXsejk9JtyYYPzBkRn3MqDF2oJI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":22.255,"prompt_per_token_ms":22.255,"prompt_per_second":44.93372275893058,"predicted_n":7,"predicted_ms":100.135,"predicted_per_token_ms":14.305000000000001,"predicted_per_second":69.90562740300594}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274212,"id":"chatcmpl-dN8qFRjbgt7gwZfCD4b2bkVaotCfEhz8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274212,"id":"chatcmpl-dN8qFRjbgt7gwZfCD4b2bkVaotCfEhz8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798274212,"id":"chatcmpl-dN8qFRjbgt7gwZfCD4b2bkVaotCfEhz8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"}}],"created":1798274212,"id":"chatcmpl-dN8qFRjbgt7gwZfCD4b2bkVaotCfEhz8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798274212,"id":"chatcmpl-dN8qFRjbgt7gwZfCD4b2bkVaotCfEhz8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":12.862,"prompt_per_token_ms":12.862,"prompt_per_second":77.74840615767377,"predicted_n":4,"predicted_ms":55.111,"predicted_per_token_ms":13.77775,"predicted_per_second":72.58079149353124}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274212,"id":"chatcmpl-dN8qFRjbgt7gwZfCD4b2bkVaotCfEhz8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":12.862,"prompt_per_token_ms":12.862,"prompt_per_second":77.74840615767377,"predicted_n":4,"predicted_ms":55.21,"predicted_per_token_ms":13.8025,"predicted_per_second":72.45064299945662}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798274212,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-TJoOLcB4jDTD43PMWafTXzaPrJN1n0ko","timings":{"prompt_n":320,"prompt_ms":732.808,"prompt_per_token_ms":2.290025,"prompt_per_second":436.6764554972107,"predicted_n":8,"predicted_ms":103.714,"predicted_per_token_ms":12.96425,"predicted_per_second":77.1351987195557}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798274213,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-eLqvA1FoXHbEjy8fO2k5lGgynbXGIQgM","timings":{"prompt_n":1,"prompt_ms":829.421,"prompt_per_token_ms":829.421,"prompt_per_second":1.205660334136705,"predicted_n":8,"predicted_ms":99.824,"predicted_per_token_ms":12.478,"predicted_per_second":80.14104824491105}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274213,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274213,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798274213,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798274213,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ✓"}}],"created":1798274213,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274213,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274213,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274214,"id":"chatcmpl-mZXYqNErYPWISY2DupGaMgpCpK7LIYv3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":11.351,"prompt_per_token_ms":11.351,"prompt_per_second":88.09796493700995,"predicted_n":8,"predicted_ms":689.346,"predicted_per_token_ms":86.16825,"predicted_per_second":11.605202612331109}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ✓"}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274214,"id":"chatcmpl-V8MtmVYcKGEXKQ0HkywBIwf7bnKH2vNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":12.2,"prompt_per_token_ms":12.2,"prompt_per_second":81.9672131147541,"predicted_n":8,"predicted_ms":91.176,"predicted_per_token_ms":11.397,"predicted_per_second":87.74238834781083}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E�"}}],"created":1798274213,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-1mU8MUJoLUjcWCO7piZ0WHaQfjpO5OFj","timings":{"prompt_n":320,"prompt_ms":829.756,"prompt_per_token_ms":2.5929875,"prompt_per_second":385.6555421111749,"predicted_n":3,"predicted_ms":29.204,"predicted_per_token_ms":9.734666666666667,"predicted_per_second":102.72565401999726}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E�"}}],"created":1798274213,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-uLp8IFBFzv17fEpPuranr2hnA4JRJFS1","timings":{"prompt_n":1,"prompt_ms":18.094,"prompt_per_token_ms":18.094,"prompt_per_second":55.266939316900626,"predicted_n":3,"predicted_ms":29.726,"predicted_per_token_ms":9.908666666666667,"predicted_per_second":100.92175200161475}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274213,"id":"chatcmpl-hyjb8oR1yZzxqo2CES0xS7Y1Pffh4sLX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274213,"id":"chatcmpl-hyjb8oR1yZzxqo2CES0xS7Y1Pffh4sLX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798274213,"id":"chatcmpl-hyjb8oR1yZzxqo2CES0xS7Y1Pffh4sLX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"�"}}],"created":1798274213,"id":"chatcmpl-hyjb8oR1yZzxqo2CES0xS7Y1Pffh4sLX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798274213,"id":"chatcmpl-hyjb8oR1yZzxqo2CES0xS7Y1Pffh4sLX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":2.355,"prompt_per_token_ms":2.355,"prompt_per_second":424.6284501061571,"predicted_n":3,"predicted_ms":20.428,"predicted_per_token_ms":6.809333333333334,"predicted_per_second":146.85725474838458}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274213,"id":"chatcmpl-3azP4iHEK6CWuon37wmY6S37tkmIEIR2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274213,"id":"chatcmpl-3azP4iHEK6CWuon37wmY6S37tkmIEIR2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798274213,"id":"chatcmpl-3azP4iHEK6CWuon37wmY6S37tkmIEIR2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"�"}}],"created":1798274213,"id":"chatcmpl-3azP4iHEK6CWuon37wmY6S37tkmIEIR2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798274213,"id":"chatcmpl-3azP4iHEK6CWuon37wmY6S37tkmIEIR2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":25.677,"prompt_per_token_ms":25.677,"prompt_per_second":38.94535966039646,"predicted_n":3,"predicted_ms":30.581,"predicted_per_token_ms":10.193666666666667,"predicted_per_second":98.10012753016579}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one[INST] of it"}}],"created":1798274214,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-1CbbSDTl2JRkI8mCqMhQcWmgkOlvOjac","timings":{"prompt_n":320,"prompt_ms":586.655,"prompt_per_token_ms":1.8332968749999998,"prompt_per_second":545.4653927776973,"predicted_n":7,"predicted_ms":43.229,"predicted_per_token_ms":6.175571428571429,"predicted_per_second":161.92833514538853}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798274214,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-QV9RlFeEWjnhh8vVeepPeXoqTHCCpWBL","timings":{"prompt_n":1,"prompt_ms":15.139,"prompt_per_token_ms":15.139,"prompt_per_second":66.05456106744171,"predicted_n":4,"predicted_ms":53.469,"predicted_per_token_ms":13.36725,"predicted_per_second":74.80970281845555}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274214,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274214,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798274214,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"INST"}}],"created":1798274214,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798274214,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274215,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274215,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274215,"id":"chatcmpl-gMU5CC1Ci5KTwH6Krx9Hel0GPin34MqJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":485.141,"prompt_per_token_ms":485.141,"prompt_per_second":2.061256418237172,"predicted_n":7,"predicted_ms":74.813,"predicted_per_token_ms":10.68757142857143,"predicted_per_second":93.56662612112868}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274215,"id":"chatcmpl-8DxtPGPDYRKtrJs0E74BKjc6eONNGgaD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274215,"id":"chatcmpl-8DxtPGPDYRKtrJs0E74BKjc6eONNGgaD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798274215,"id":"chatcmpl-8DxtPGPDYRKtrJs0E74BKjc6eONNGgaD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"INST"}}],"created":1798274215,"id":"chatcmpl-8DxtPGPDYRKtrJs0E74BKjc6eONNGgaD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798274215,"id":"chatcmpl-8DxtPGPDYRKtrJs0E74BKjc6eONNGgaD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.659,"prompt_per_token_ms":1.659,"prompt_per_second":602.7727546714889,"predicted_n":4,"predicted_ms":31.101,"predicted_per_token_ms":7.77525,"predicted_per_second":128.6132278704865}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274215,"id":"chatcmpl-8DxtPGPDYRKtrJs0E74BKjc6eONNGgaD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":1.659,"prompt_per_token_ms":1.659,"prompt_per_second":602.7727546714889,"predicted_n":4,"predicted_ms":31.172,"predicted_per_token_ms":7.793,"predicted_per_second":128.32028743744385}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798274215,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-XLcbpCeF7f99nn9ZhtGz0TcdLyxKAN7O","timings":{"prompt_n":320,"prompt_ms":485.06,"prompt_per_token_ms":1.5158125,"prompt_per_second":659.712200552509,"predicted_n":6,"predicted_ms":56.211,"predicted_per_token_ms":9.3685,"predicted_per_second":106.74067353365001}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798274215,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-r1kjHW1OyWNAjihBA69EhYV18gE6wcYN","timings":{"prompt_n":1,"prompt_ms":1.81,"prompt_per_token_ms":1.81,"prompt_per_second":552.4861878453039,"predicted_n":3,"predicted_ms":15.147,"predicted_per_token_ms":5.049,"predicted_per_second":198.05902158843335}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274215,"id":"chatcmpl-UWOtt5jOqZMG2qfLcTX9Cr4zmasPnaNJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274215,"id":"chatcmpl-UWOtt5jOqZMG2qfLcTX9Cr4zmasPnaNJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798274215,"id":"chatcmpl-UWOtt5jOqZMG2qfLcTX9Cr4zmasPnaNJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798274215,"id":"chatcmpl-UWOtt5jOqZMG2qfLcTX9Cr4zmasPnaNJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798274215,"id":"chatcmpl-UWOtt5jOqZMG2qfLcTX9Cr4zmasPnaNJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274215,"id":"chatcmpl-UWOtt5jOqZMG2qfLcTX9Cr4zmasPnaNJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":1.591,"prompt_per_token_ms":1.591,"prompt_per_second":628.5355122564425,"predicted_n":6,"predicted_ms":617.28,"predicted_per_token_ms":102.88,"predicted_per_second":9.720062208398135}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274215,"id":"chatcmpl-8xWQssyO1rszarnWyr0Fjd5gFBrIPCfT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798274215,"id":"chatcmpl-8xWQssyO1rszarnWyr0Fjd5gFBrIPCfT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274215,"id":"chatcmpl-8xWQssyO1rszarnWyr0Fjd5gFBrIPCfT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":2.262,"prompt_per_token_ms":2.262,"prompt_per_second":442.0866489832007,"predicted_n":3,"predicted_ms":34.276,"predicted_per_token_ms":11.425333333333334,"predicted_per_second":87.524798692963}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done.\nNext one"}}],"created":1798370295,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-jp7rRLbWIPKtqI6Oh3MPg52yk8uDUEf0","timings":{"prompt_n":321,"prompt_ms":662.293,"prompt_per_token_ms":2.0632180685358255,"prompt_per_second":484.67974144374165,"predicted_n":7,"predicted_ms":667.0,"predicted_per_token_ms":95.28571428571429,"predicted_per_second":10.494752623688155}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done"}}],"created":1798370295,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-w1Lytv90Zkewbik5Ukh4K1I9BIrkPJic","timings":{"prompt_n":1,"prompt_ms":2.232,"prompt_per_token_ms":2.232,"prompt_per_second":448.0286738351254,"predicted_n":4,"predicted_ms":20.805,"predicted_per_token_ms":5.20125,"predicted_per_second":192.2614756068253}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370295,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798370295,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798370295,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798370295,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798370295,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Next"}}],"created":1798370295,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798370296,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370296,"id":"chatcmpl-3bDbpxIGkhrbqpfESBUpBjPPLIzBR77K","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":6.225,"prompt_per_token_ms":6.225,"prompt_per_second":160.6425702811245,"predicted_n":7,"predicted_ms":35.663,"predicted_per_token_ms":5.094714285714285,"predicted_per_second":196.28186075203993}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370296,"id":"chatcmpl-JwP7fgRRyKzWL3woM3DHJrlAWTDcr7b2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798370296,"id":"chatcmpl-JwP7fgRRyKzWL3woM3DHJrlAWTDcr7b2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798370296,"id":"chatcmpl-JwP7fgRRyKzWL3woM3DHJrlAWTDcr7b2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798370296,"id":"chatcmpl-JwP7fgRRyKzWL3woM3DHJrlAWTDcr7b2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370296,"id":"chatcmpl-JwP7fgRRyKzWL3woM3DHJrlAWTDcr7b2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":9.662,"prompt_per_token_ms":9.662,"prompt_per_second":103.49824052991099,"predicted_n":4,"predicted_ms":576.78,"predicted_per_token_ms":144.195,"predicted_per_second":6.935053226533514}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":561,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":561,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798370296,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-0HyN90gDvqUjWIfiCQS53ayErXfIpehe","timings":{"prompt_n":321,"prompt_ms":559.409,"prompt_per_token_ms":1.7427071651090342,"prompt_per_second":573.819870613451,"predicted_n":8,"predicted_ms":43.879,"predicted_per_token_ms":5.484875,"predicted_per_second":182.31956060985894}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"}}],"created":1798370297,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-XfsJeLJI6QUW0IyA4c0nLCe1ibAJjFnU","timings":{"prompt_n":1,"prompt_ms":2.155,"prompt_per_token_ms":2.155,"prompt_per_second":464.03712296983764,"predicted_n":5,"predicted_ms":20.678,"predicted_per_token_ms":4.1356,"predicted_per_second":241.80288229035688}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0}]},{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798370298,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-uIXP0M76AuXGP2LA5dhjPDJuaI8vUAdw","timings":{"prompt_n":321,"prompt_ms":662.715,"prompt_per_token_ms":2.064532710280374,"prompt_per_second":484.37110975306126,"predicted_n":6,"predicted_ms":32.567,"predicted_per_token_ms":5.427833333333333,"predicted_per_second":184.2355758897043}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"}}],"created":1798370299,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-oyD2sx4BulitzeLo7HA5IVY6wkua4Aem","timings":{"prompt_n":1,"prompt_ms":1.903,"prompt_per_token_ms":1.903,"prompt_per_second":525.4860746190226,"predicted_n":3,"predicted_ms":4.928,"predicted_per_token_ms":1.6426666666666667,"predicted_per_second":608.7662337662338}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":85,"token":"U","bytes":[85],"logprob":0.0,"top_logprobs":[{"id":85,"token":"U","bytes":[85],"logprob":0.0}]},{"id":115,"token":"s","bytes":[115],"logprob":0.0,"top_logprobs":[{"id":115,"token":"s","bytes":[115],"logprob":0.0}]},{"id":101,"token":"e","bytes":[101],"logprob":0.0,"top_logprobs":[{"id":101,"token":"e","bytes":[101],"logprob":0.0}]},{"id":114,"token":"r","bytes":[114],"logprob":0.0,"top_logprobs":[{"id":114,"token":"r","bytes":[114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798370299,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-OnHjGB6yZM3A5imfye1b8gG4lWvNDDXE","timings":{"prompt_n":318,"prompt_ms":580.548,"prompt_per_token_ms":1.8256226415094339,"prompt_per_second":547.7583248930321,"predicted_n":11,"predicted_ms":62.315,"predicted_per_token_ms":5.665,"predicted_per_second":176.522506619594}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370300,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-EC2vFwDF3MuwKsDDzhLIsiHsuxNy1Aq3","timings":{"prompt_n":1,"prompt_ms":2.045,"prompt_per_token_ms":2.045,"prompt_per_second":488.99755501222495,"predicted_n":8,"predicted_ms":46.413,"predicted_per_token_ms":5.801625,"predicted_per_second":172.36550104496587}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJFBDKFJC Hi again"},"logprobs":{"content":[{"id":555,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0,"top_logprobs":[{"id":555,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0}]},{"id":535,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0,"top_logprobs":[{"id":535,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0}]},{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]},{"id":553,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0,"top_logprobs":[{"id":553,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0}]},{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]},{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798370300,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-e1oruTR8VuUkDHoEs4EYpKtXIK5HmUht","timings":{"prompt_n":321,"prompt_ms":729.439,"prompt_per_token_ms":2.272395638629283,"prompt_per_second":440.0642137313744,"predicted_n":8,"predicted_ms":48.483,"predicted_per_token_ms":6.060375,"predicted_per_second":165.00629086483923}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BDKFJC"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJF"}}],"created":1798370301,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-ndNAFjOwOtb9Ug6u1uvhn4Q49UYRG5al","timings":{"prompt_n":1,"prompt_ms":2.102,"prompt_per_token_ms":2.102,"prompt_per_second":475.7373929590866,"predicted_n":5,"predicted_ms":24.766,"predicted_per_token_ms":4.9532,"predicted_per_second":201.8896874747638}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"},"logprobs":{"content":[{"id":561,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":561,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370297,"id":"chatcmpl-LNnr0aKzxQf9iqxkijqOHtz2ChiPXvqd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":2.283,"prompt_per_token_ms":2.283,"prompt_per_second":438.02014892685065,"predicted_n":8,"predicted_ms":52.121,"predicted_per_token_ms":6.515125,"predicted_per_second":153.48899675754492}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370297,"id":"chatcmpl-vbT7GqTvslgze18ZJoMM34tW9KfHZtb6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-vbT7GqTvslgze18ZJoMM34tW9KfHZtb6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-vbT7GqTvslgze18ZJoMM34tW9KfHZtb6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-vbT7GqTvslgze18ZJoMM34tW9KfHZtb6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"},"logprobs":{"content":[{"id":561,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":561,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-vbT7GqTvslgze18ZJoMM34tW9KfHZtb6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{},"logprobs":{"content":[{"id":58,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798370297,"id":"chatcmpl-vbT7GqTvslgze18ZJoMM34tW9KfHZtb6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.171,"prompt_per_token_ms":2.171,"prompt_per_second":460.617227084293,"predicted_n":5,"predicted_ms":14.022,"predicted_per_token_ms":2.8044000000000002,"predicted_per_second":356.58251319355304}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370297,"id":"chatcmpl-vbT7GqTvslgze18ZJoMM34tW9KfHZtb6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":2.171,"prompt_per_token_ms":2.171,"prompt_per_second":460.617227084293,"predicted_n":5,"predicted_ms":16.975,"predicted_per_token_ms":3.3950000000000005,"predicted_per_second":294.5508100147275}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370301,"id":"chatcmpl-dQA9U3klsVxo8skOHLDGh1Vk5DW7KZKS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370301,"id":"chatcmpl-dQA9U3klsVxo8skOHLDGh1Vk5DW7KZKS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370301,"id":"chatcmpl-dQA9U3klsVxo8skOHLDGh1Vk5DW7KZKS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nUser:"},"logprobs":{"content":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0}]}]}}],"created":1798370301,"id":"chatcmpl-dQA9U3klsVxo8skOHLDGh1Vk5DW7KZKS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798370301,"id":"chatcmpl-dQA9U3klsVxo8skOHLDGh1Vk5DW7KZKS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798370301,"id":"chatcmpl-dQA9U3klsVxo8skOHLDGh1Vk5DW7KZKS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370301,"id":"chatcmpl-dQA9U3klsVxo8skOHLDGh1Vk5DW7KZKS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":319,"prompt_ms":624.75,"prompt_per_token_ms":1.95846394984326,"prompt_per_second":510.6042416966786,"predicted_n":6,"predicted_ms":36.633,"predicted_per_token_ms":6.1055,"predicted_per_second":163.78674965195316}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370302,"id":"chatcmpl-VSrjNCzMhj8vlhxtyMfFs0gKGty1Shot","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-VSrjNCzMhj8vlhxtyMfFs0gKGty1Shot","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-VSrjNCzMhj8vlhxtyMfFs0gKGty1Shot","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370302,"id":"chatcmpl-VSrjNCzMhj8vlhxtyMfFs0gKGty1Shot","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":1.885,"prompt_per_token_ms":1.885,"prompt_per_second":530.5039787798408,"predicted_n":3,"predicted_ms":15.611,"predicted_per_token_ms":5.203666666666667,"predicted_per_second":192.17218627890588}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"},"logprobs":{"content":[{"id":85,"token":"U","bytes":[85],"logprob":0.0,"top_logprobs":[{"id":85,"token":"U","bytes":[85],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"},"logprobs":{"content":[{"id":115,"token":"s","bytes":[115],"logprob":0.0,"top_logprobs":[{"id":115,"token":"s","bytes":[115],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"},"logprobs":{"content":[{"id":101,"token":"e","bytes":[101],"logprob":0.0,"top_logprobs":[{"id":101,"token":"e","bytes":[101],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"},"logprobs":{"content":[{"id":114,"token":"r","bytes":[114],"logprob":0.0,"top_logprobs":[{"id":114,"token":"r","bytes":[114],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370302,"id":"chatcmpl-yZWNXCuAglXIu4GsNpavVVhXCSR5LJI7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":612.619,"prompt_per_token_ms":1.9084704049844237,"prompt_per_second":523.9798308573518,"predicted_n":11,"predicted_ms":66.796,"predicted_per_token_ms":6.072363636363637,"predicted_per_second":164.68051979160427}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":556,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":538,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"},"logprobs":{"content":[{"id":85,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":85,"token":"U","bytes":[85],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"},"logprobs":{"content":[{"id":115,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":115,"token":"s","bytes":[115],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"},"logprobs":{"content":[{"id":101,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":101,"token":"e","bytes":[101],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"},"logprobs":{"content":[{"id":114,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":114,"token":"r","bytes":[114],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{},"logprobs":{"content":[{"id":58,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.034,"prompt_per_token_ms":2.034,"prompt_per_second":491.6420845624386,"predicted_n":8,"predicted_ms":51.539,"predicted_per_token_ms":6.442375,"predicted_per_second":155.22225887192224}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370304,"id":"chatcmpl-rVYz6Unun8kIPuWI91yaygSBS08KHztd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":2.034,"prompt_per_token_ms":2.034,"prompt_per_second":491.6420845624386,"predicted_n":8,"predicted_ms":51.661,"predicted_per_token_ms":6.457625,"predicted_per_second":154.85569385029325}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"HFllo"},"logprobs":{"content":[{"id":555,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0,"top_logprobs":[{"id":555,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thFJF"},"logprobs":{"content":[{"id":535,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0,"top_logprobs":[{"id":535,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DKFJ"},"logprobs":{"content":[{"id":553,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0,"top_logprobs":[{"id":553,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"},"logprobs":{"content":[{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":501,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":502,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370305,"id":"chatcmpl-UyfSrej24OF97GP9OrOrvkAf1OKd84o9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":321,"prompt_ms":646.925,"prompt_per_token_ms":2.0153426791277256,"prompt_per_second":496.19353093480703,"predicted_n":8,"predicted_ms":59.143,"predicted_per_token_ms":7.392875,"predicted_per_second":135.26537375513587}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BDKFJC"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370305,"id":"chatcmpl-ygsjAjFFBnd46Hq4YqqHZ26vbs4Rlp8c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"HFllo"},"logprobs":{"content":[{"id":555,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0,"top_logprobs":[{"id":555,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-ygsjAjFFBnd46Hq4YqqHZ26vbs4Rlp8c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thFJF"},"logprobs":{"content":[{"id":535,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0,"top_logprobs":[{"id":535,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-ygsjAjFFBnd46Hq4YqqHZ26vbs4Rlp8c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-ygsjAjFFBnd46Hq4YqqHZ26vbs4Rlp8c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DKFJ"},"logprobs":{"content":[{"id":553,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":553,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-ygsjAjFFBnd46Hq4YqqHZ26vbs4Rlp8c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{},"logprobs":{"content":[{"id":67,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798370305,"id":"chatcmpl-ygsjAjFFBnd46Hq4YqqHZ26vbs4Rlp8c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.898,"prompt_per_token_ms":1.898,"prompt_per_second":526.8703898840886,"predicted_n":5,"predicted_ms":23.139,"predicted_per_token_ms":4.6278,"predicted_per_second":216.08539694887418}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370305,"id":"chatcmpl-ygsjAjFFBnd46Hq4YqqHZ26vbs4Rlp8c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":1.898,"prompt_per_token_ms":1.898,"prompt_per_second":526.8703898840886,"predicted_n":5,"predicted_ms":25.485,"predicted_per_token_ms":5.0969999999999995,"predicted_per_second":196.1938395134393}}

        data: [DONE]

...
