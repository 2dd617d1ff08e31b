# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-25T21:34:15Z'}
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 0
      way: scripted
      stops:
      - [' seven']
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token whole:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798234457,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"id":"chatcmpl-4btIIRfGg5DYcPj4vLmuIRcUWSCa9p8Y","timings":{"prompt_n":321,"prompt_ms":195.443,"prompt_per_token_ms":0.6088566978193147,"prompt_per_second":1642.422598916308,"predicted_n":13,"predicted_ms":23.529,"predicted_per_token_ms":1.809923076923077,"predicted_per_second":552.5096689192061}}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798234458,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"id":"chatcmpl-vivcJAlpqQ8ugAFThCVlgAyDtgYVVWjf","timings":{"prompt_n":1,"prompt_ms":2.132,"prompt_per_token_ms":2.132,"prompt_per_second":469.04315196998124,"predicted_n":13,"predicted_ms":341.124,"predicted_per_token_ms":26.240307692307695,"predicted_per_second":38.10930922479802}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234457,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234457,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798234457,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798234457,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798234457,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798234457,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234458,"id":"chatcmpl-cmJ2DGMUg6yNmqeabjROW5SsM7kqMtEK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"timings":{"prompt_n":321,"prompt_ms":300.27,"prompt_per_token_ms":0.9354205607476634,"prompt_per_second":1069.0378659206715,"predicted_n":13,"predicted_ms":42.321,"predicted_per_token_ms":3.2554615384615384,"predicted_per_second":307.17610642470646}}

        data: [DONE]

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234458,"id":"chatcmpl-EpGpVJwgGrY9c1igqtmJMfbqEYzi8JvK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"timings":{"prompt_n":1,"prompt_ms":4.061,"prompt_per_token_ms":4.061,"prompt_per_second":246.2447672986949,"predicted_n":13,"predicted_ms":43.933,"predicted_per_token_ms":3.3794615384615385,"predicted_per_second":295.90512826349214}}

        data: [DONE]

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798234458,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-RRmkzI6VmKYlV79NtueUIDM1yHMhvTEg","timings":{"prompt_n":1,"prompt_ms":3.848,"prompt_per_token_ms":3.848,"prompt_per_second":259.87525987525987,"predicted_n":2,"predicted_ms":3.838,"predicted_per_token_ms":1.919,"predicted_per_second":521.1047420531527}}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234458,"id":"chatcmpl-qcD3QTs9YgBKBGiRCJcrMW5pQIF9M7PQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234458,"id":"chatcmpl-qcD3QTs9YgBKBGiRCJcrMW5pQIF9M7PQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234458,"id":"chatcmpl-qcD3QTs9YgBKBGiRCJcrMW5pQIF9M7PQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":3.618,"prompt_per_token_ms":3.618,"prompt_per_second":276.3957987838585,"predicted_n":2,"predicted_ms":4.253,"predicted_per_token_ms":2.1265,"predicted_per_second":470.2562896778744}}

        data: [DONE]

- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798234465,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-okSA5q3LzknLn0lQ3hvFbfXTrDxPIvpN","timings":{"prompt_n":321,"prompt_ms":190.94,"prompt_per_token_ms":0.594828660436137,"prompt_per_second":1681.1563842044623,"predicted_n":5,"predicted_ms":13.498,"predicted_per_token_ms":2.6995999999999998,"predicted_per_second":370.4252481849163}}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798234465,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-twdnCzDgDnDqmAJ7VWHWyiVx1vHW1wmB","timings":{"prompt_n":1,"prompt_ms":3.901,"prompt_per_token_ms":3.901,"prompt_per_second":256.3445270443476,"predicted_n":5,"predicted_ms":15.433,"predicted_per_token_ms":3.0866,"predicted_per_second":323.98107950495694}}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234465,"id":"chatcmpl-Ka9ibOxpq7GvrPbYQN5FHmiEfCrNzxPv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234465,"id":"chatcmpl-Ka9ibOxpq7GvrPbYQN5FHmiEfCrNzxPv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234465,"id":"chatcmpl-Ka9ibOxpq7GvrPbYQN5FHmiEfCrNzxPv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234465,"id":"chatcmpl-Ka9ibOxpq7GvrPbYQN5FHmiEfCrNzxPv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234465,"id":"chatcmpl-Ka9ibOxpq7GvrPbYQN5FHmiEfCrNzxPv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234465,"id":"chatcmpl-Ka9ibOxpq7GvrPbYQN5FHmiEfCrNzxPv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":4.121,"prompt_per_token_ms":4.121,"prompt_per_second":242.65954865323948,"predicted_n":5,"predicted_ms":13.508,"predicted_per_token_ms":2.7016,"predicted_per_second":370.15102161681966}}

        data: [DONE]

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234465,"id":"chatcmpl-aXmv4FMgN9kZnDzCZrGd6B5hSXaoWyc0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234465,"id":"chatcmpl-aXmv4FMgN9kZnDzCZrGd6B5hSXaoWyc0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234465,"id":"chatcmpl-aXmv4FMgN9kZnDzCZrGd6B5hSXaoWyc0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234465,"id":"chatcmpl-aXmv4FMgN9kZnDzCZrGd6B5hSXaoWyc0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234465,"id":"chatcmpl-aXmv4FMgN9kZnDzCZrGd6B5hSXaoWyc0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234465,"id":"chatcmpl-aXmv4FMgN9kZnDzCZrGd6B5hSXaoWyc0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":1.52,"prompt_per_token_ms":1.52,"prompt_per_second":657.8947368421052,"predicted_n":5,"predicted_ms":158.992,"predicted_per_token_ms":31.798399999999997,"predicted_per_second":31.44812317600886}}

        data: [DONE]

- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" seven"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234465,"id":"chatcmpl-RN503XniO7qhyF1ThniaJeQQQ8scQYGX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":321,"prompt_ms":297.797,"prompt_per_token_ms":0.9277165109034269,"prompt_per_second":1077.9154927685638,"predicted_n":12,"predicted_ms":31.019,"predicted_per_token_ms":2.5849166666666665,"predicted_per_second":386.8596666559206}}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798234465,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-V4wM5t0jpGjayu6VZuuVeNJq6Z4TftoC","timings":{"prompt_n":321,"prompt_ms":152.67,"prompt_per_token_ms":0.475607476635514,"prompt_per_second":2102.5741796030657,"predicted_n":2,"predicted_ms":2.837,"predicted_per_token_ms":1.4185,"predicted_per_second":704.970038773352}}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798234465,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-3eS79pAZCo3GVcpQHk72IB1VRpPcNC5p","timings":{"prompt_n":1,"prompt_ms":2.783,"prompt_per_token_ms":2.783,"prompt_per_second":359.3244699964068,"predicted_n":2,"predicted_ms":2.99,"predicted_per_token_ms":1.495,"predicted_per_second":668.8963210702341}}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234465,"id":"chatcmpl-5QKqRVPoXuTxiqxAvCp8cuC7XyrbX6wc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234465,"id":"chatcmpl-5QKqRVPoXuTxiqxAvCp8cuC7XyrbX6wc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234465,"id":"chatcmpl-5QKqRVPoXuTxiqxAvCp8cuC7XyrbX6wc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234465,"id":"chatcmpl-5QKqRVPoXuTxiqxAvCp8cuC7XyrbX6wc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":2.279,"prompt_per_token_ms":2.279,"prompt_per_second":438.7889425186485,"predicted_n":2,"predicted_ms":1.931,"predicted_per_token_ms":0.9655,"predicted_per_second":1035.732780942517}}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234465,"id":"chatcmpl-cIB6KryvhMkyILj4B8JffOnQNUl6qOMY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234465,"id":"chatcmpl-cIB6KryvhMkyILj4B8JffOnQNUl6qOMY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234465,"id":"chatcmpl-cIB6KryvhMkyILj4B8JffOnQNUl6qOMY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234465,"id":"chatcmpl-cIB6KryvhMkyILj4B8JffOnQNUl6qOMY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":1.662,"prompt_per_token_ms":1.662,"prompt_per_second":601.684717208183,"predicted_n":2,"predicted_ms":3.948,"predicted_per_token_ms":1.974,"predicted_per_second":506.5856129685917}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798234465,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-TlHHs6jFzOPsEDTe33esgc0lXT1JEwK1","timings":{"prompt_n":1,"prompt_ms":2.091,"prompt_per_token_ms":2.091,"prompt_per_second":478.2400765184122,"predicted_n":2,"predicted_ms":2.808,"predicted_per_token_ms":1.404,"predicted_per_second":712.2507122507122}}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234465,"id":"chatcmpl-hFqKbS49X8WsosgRAv4hynfuKJdUQ3B2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234465,"id":"chatcmpl-hFqKbS49X8WsosgRAv4hynfuKJdUQ3B2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234465,"id":"chatcmpl-hFqKbS49X8WsosgRAv4hynfuKJdUQ3B2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234465,"id":"chatcmpl-hFqKbS49X8WsosgRAv4hynfuKJdUQ3B2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":1.435,"prompt_per_token_ms":1.435,"prompt_per_second":696.8641114982578,"predicted_n":2,"predicted_ms":3.991,"predicted_per_token_ms":1.9955,"predicted_per_second":501.1275369581558}}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello END"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-xcBaHYk5xiNnV8lWbgBunYKsc036F7ni","timings":{"prompt_n":320,"prompt_ms":128.446,"prompt_per_token_ms":0.40139375,"prompt_per_second":2491.3193092817214,"predicted_n":3,"predicted_ms":131.357,"predicted_per_token_ms":43.785666666666664,"predicted_per_second":22.83852402232085}}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-VsiNoDivKV8zez4XcIybK9Vbv0Qujncu","timings":{"prompt_n":1,"prompt_ms":3.558,"prompt_per_token_ms":3.558,"prompt_per_second":281.0567734682406,"predicted_n":3,"predicted_ms":3.592,"predicted_per_token_ms":1.1973333333333334,"predicted_per_second":835.1893095768373}}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-Zr9YRqmEpjXfI4Q23ahuUphj1DPK9UBp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-Zr9YRqmEpjXfI4Q23ahuUphj1DPK9UBp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798234466,"id":"chatcmpl-Zr9YRqmEpjXfI4Q23ahuUphj1DPK9UBp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234466,"id":"chatcmpl-Zr9YRqmEpjXfI4Q23ahuUphj1DPK9UBp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-Zr9YRqmEpjXfI4Q23ahuUphj1DPK9UBp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":4.654,"prompt_per_token_ms":4.654,"prompt_per_second":214.86892995272885,"predicted_n":3,"predicted_ms":103.486,"predicted_per_token_ms":34.495333333333335,"predicted_per_second":28.989428521732407}}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-e8iDfwEmjSTCKU5xqlDww5afiMMAkMlb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-e8iDfwEmjSTCKU5xqlDww5afiMMAkMlb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798234466,"id":"chatcmpl-e8iDfwEmjSTCKU5xqlDww5afiMMAkMlb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-e8iDfwEmjSTCKU5xqlDww5afiMMAkMlb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":2.555,"prompt_per_token_ms":2.555,"prompt_per_second":391.38943248532286,"predicted_n":3,"predicted_ms":4.852,"predicted_per_token_ms":1.6173333333333335,"predicted_per_second":618.3017312448475}}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,END"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-SkJLesbRDhG6pMkrQoSr5eYqXSy8D0Pe","timings":{"prompt_n":319,"prompt_ms":127.72,"prompt_per_token_ms":0.40037617554858934,"prompt_per_second":2497.651111807078,"predicted_n":4,"predicted_ms":12.022,"predicted_per_token_ms":3.0055,"predicted_per_second":332.72334054233903}}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-01FOi0ljPbXDC8RUy76Bo6HlyJx1icfu","timings":{"prompt_n":1,"prompt_ms":3.112,"prompt_per_token_ms":3.112,"prompt_per_second":321.3367609254499,"predicted_n":4,"predicted_ms":5.971,"predicted_per_token_ms":1.49275,"predicted_per_second":669.9045386032491}}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-9383kYEXb0ZLJcrQZEUwnLIrlPFSPT36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-9383kYEXb0ZLJcrQZEUwnLIrlPFSPT36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-9383kYEXb0ZLJcrQZEUwnLIrlPFSPT36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798234466,"id":"chatcmpl-9383kYEXb0ZLJcrQZEUwnLIrlPFSPT36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798234466,"id":"chatcmpl-9383kYEXb0ZLJcrQZEUwnLIrlPFSPT36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-9383kYEXb0ZLJcrQZEUwnLIrlPFSPT36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":1.514,"prompt_per_token_ms":1.514,"prompt_per_second":660.5019815059445,"predicted_n":4,"predicted_ms":3.72,"predicted_per_token_ms":0.93,"predicted_per_second":1075.268817204301}}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-4gWyHXWUezyGBCF696mxdfApAbysTWNc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-4gWyHXWUezyGBCF696mxdfApAbysTWNc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-4gWyHXWUezyGBCF696mxdfApAbysTWNc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798234466,"id":"chatcmpl-4gWyHXWUezyGBCF696mxdfApAbysTWNc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-4gWyHXWUezyGBCF696mxdfApAbysTWNc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.456,"prompt_per_token_ms":1.456,"prompt_per_second":686.8131868131868,"predicted_n":4,"predicted_ms":7.331,"predicted_per_token_ms":1.83275,"predicted_per_second":545.6281544127677}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-4gWyHXWUezyGBCF696mxdfApAbysTWNc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":1.456,"prompt_per_token_ms":1.456,"prompt_per_second":686.8131868131868,"predicted_n":4,"predicted_ms":7.419,"predicted_per_token_ms":1.85475,"predicted_per_second":539.1562205148942}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one,END two three"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-WAkAkHklJQMimKTN39GHaNK5BSugAXJB","timings":{"prompt_n":321,"prompt_ms":352.113,"prompt_per_token_ms":1.0969252336448598,"prompt_per_second":911.6391612919716,"predicted_n":5,"predicted_ms":6.14,"predicted_per_token_ms":1.228,"predicted_per_second":814.3322475570034}}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-lsrm6vupiJkJK7ll8e4TP3BQU3YFAVhM","timings":{"prompt_n":1,"prompt_ms":3.679,"prompt_per_token_ms":3.679,"prompt_per_second":271.81299266104924,"predicted_n":3,"predicted_ms":11.822,"predicted_per_token_ms":3.9406666666666665,"predicted_per_second":253.7641684994079}}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-euMxTwzmX27y0tZs6qws4xGRXERoJzNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234466,"id":"chatcmpl-euMxTwzmX27y0tZs6qws4xGRXERoJzNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-euMxTwzmX27y0tZs6qws4xGRXERoJzNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234466,"id":"chatcmpl-euMxTwzmX27y0tZs6qws4xGRXERoJzNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798234466,"id":"chatcmpl-euMxTwzmX27y0tZs6qws4xGRXERoJzNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798234466,"id":"chatcmpl-euMxTwzmX27y0tZs6qws4xGRXERoJzNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-euMxTwzmX27y0tZs6qws4xGRXERoJzNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":2.285,"prompt_per_token_ms":2.285,"prompt_per_second":437.636761487965,"predicted_n":5,"predicted_ms":10.916,"predicted_per_token_ms":2.1832000000000003,"predicted_per_second":458.04323928178815}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-Y7KiD6uS8upg902RUXHmvQ5W98w6EvHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234466,"id":"chatcmpl-Y7KiD6uS8upg902RUXHmvQ5W98w6EvHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-Y7KiD6uS8upg902RUXHmvQ5W98w6EvHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-Y7KiD6uS8upg902RUXHmvQ5W98w6EvHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":7.469,"prompt_per_token_ms":7.469,"prompt_per_second":133.88673182487614,"predicted_n":3,"predicted_ms":7.38,"predicted_per_token_ms":2.46,"predicted_per_second":406.5040650406504}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"id":"chatcmpl-5c9b2xKqxENRgSfiJIZyLSLkPi38WwwT","timings":{"prompt_n":320,"prompt_ms":351.839,"prompt_per_token_ms":1.099496875,"prompt_per_second":909.5069051469563,"predicted_n":1,"predicted_ms":0.035,"predicted_per_token_ms":0.035,"predicted_per_second":28571.42857142857}}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"id":"chatcmpl-SDa3RbhATve1C2CYExxY0UlJ8h5BW1lc","timings":{"prompt_n":1,"prompt_ms":3.458,"prompt_per_token_ms":3.458,"prompt_per_second":289.1844997108155,"predicted_n":1,"predicted_ms":0.011,"predicted_per_token_ms":0.011,"predicted_per_second":90909.09090909091}}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-DksjfHnbIFQ40KpyRL2OZuFMtJd47SI5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-DksjfHnbIFQ40KpyRL2OZuFMtJd47SI5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-DksjfHnbIFQ40KpyRL2OZuFMtJd47SI5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"timings":{"prompt_n":1,"prompt_ms":3.329,"prompt_per_token_ms":3.329,"prompt_per_second":300.3905076599579,"predicted_n":1,"predicted_ms":0.266,"predicted_per_token_ms":0.266,"predicted_per_second":3759.398496240601}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-O41Efs8jdBosduP0uCAsCHl2Ta1ucxvI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-O41Efs8jdBosduP0uCAsCHl2Ta1ucxvI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-O41Efs8jdBosduP0uCAsCHl2Ta1ucxvI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"timings":{"prompt_n":1,"prompt_ms":2.941,"prompt_per_token_ms":2.941,"prompt_per_second":340.02040122407345,"predicted_n":1,"predicted_ms":1.232,"predicted_per_token_ms":1.232,"predicted_per_second":811.6883116883117}}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-QTdCIfSMoBTATnpDRR6JKoS4SEGlWDNi","timings":{"prompt_n":1,"prompt_ms":2.138,"prompt_per_token_ms":2.138,"prompt_per_second":467.7268475210477,"predicted_n":4,"predicted_ms":9.625,"predicted_per_token_ms":2.40625,"predicted_per_second":415.5844155844156}}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-3hx4EJU9HrAXVSgRHIgcXrBlr7zBPHgg","timings":{"prompt_n":1,"prompt_ms":2.103,"prompt_per_token_ms":2.103,"prompt_per_second":475.511174512601,"predicted_n":4,"predicted_ms":166.241,"predicted_per_token_ms":41.56025,"predicted_per_second":24.061452950836433}}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-aTrsqjK8IH9LzikRjCrUafB8bkyVmUio","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-aTrsqjK8IH9LzikRjCrUafB8bkyVmUio","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-aTrsqjK8IH9LzikRjCrUafB8bkyVmUio","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234466,"id":"chatcmpl-aTrsqjK8IH9LzikRjCrUafB8bkyVmUio","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234466,"id":"chatcmpl-aTrsqjK8IH9LzikRjCrUafB8bkyVmUio","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-aTrsqjK8IH9LzikRjCrUafB8bkyVmUio","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":3.053,"prompt_per_token_ms":3.053,"prompt_per_second":327.54667540124467,"predicted_n":4,"predicted_ms":8.728,"predicted_per_token_ms":2.182,"predicted_per_second":458.29514207149407}}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-l3qhi28m6UtyIQnjZkUXyfoAYdmDQ4BI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-l3qhi28m6UtyIQnjZkUXyfoAYdmDQ4BI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-l3qhi28m6UtyIQnjZkUXyfoAYdmDQ4BI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234466,"id":"chatcmpl-l3qhi28m6UtyIQnjZkUXyfoAYdmDQ4BI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234466,"id":"chatcmpl-l3qhi28m6UtyIQnjZkUXyfoAYdmDQ4BI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-l3qhi28m6UtyIQnjZkUXyfoAYdmDQ4BI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":1.315,"prompt_per_token_ms":1.315,"prompt_per_second":760.4562737642586,"predicted_n":4,"predicted_ms":5.107,"predicted_per_token_ms":1.27675,"predicted_per_second":783.2386919913844}}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-IrRaYzyeVfobryT1pyvI6KOGkW9zUvTt","timings":{"prompt_n":321,"prompt_ms":162.628,"prompt_per_token_ms":0.5066292834890965,"prompt_per_second":1973.8298447991735,"predicted_n":5,"predicted_ms":13.942,"predicted_per_token_ms":2.7884,"predicted_per_second":358.62860421747234}}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798234466,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"id":"chatcmpl-rQxYyxTdpj0J1hgDwEJ1IHAaMmF0ahR4","timings":{"prompt_n":1,"prompt_ms":1.628,"prompt_per_token_ms":1.628,"prompt_per_second":614.2506142506143,"predicted_n":5,"predicted_ms":4.267,"predicted_per_token_ms":0.8534,"predicted_per_second":1171.7834544176235}}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-03z4zdaiFwsURLx5jTmoauBnAHNdGS5a","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-03z4zdaiFwsURLx5jTmoauBnAHNdGS5a","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-03z4zdaiFwsURLx5jTmoauBnAHNdGS5a","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234466,"id":"chatcmpl-03z4zdaiFwsURLx5jTmoauBnAHNdGS5a","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234466,"id":"chatcmpl-03z4zdaiFwsURLx5jTmoauBnAHNdGS5a","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-03z4zdaiFwsURLx5jTmoauBnAHNdGS5a","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":1.428,"prompt_per_token_ms":1.428,"prompt_per_second":700.280112044818,"predicted_n":5,"predicted_ms":5.455,"predicted_per_token_ms":1.091,"predicted_per_second":916.590284142988}}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234466,"id":"chatcmpl-U78UBF2SCyK2WKd2WEQA1f3uFzAHJP2F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234466,"id":"chatcmpl-U78UBF2SCyK2WKd2WEQA1f3uFzAHJP2F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234466,"id":"chatcmpl-U78UBF2SCyK2WKd2WEQA1f3uFzAHJP2F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234466,"id":"chatcmpl-U78UBF2SCyK2WKd2WEQA1f3uFzAHJP2F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234466,"id":"chatcmpl-U78UBF2SCyK2WKd2WEQA1f3uFzAHJP2F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234466,"id":"chatcmpl-U78UBF2SCyK2WKd2WEQA1f3uFzAHJP2F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":1.309,"prompt_per_token_ms":1.309,"prompt_per_second":763.9419404125287,"predicted_n":5,"predicted_ms":7.133,"predicted_per_token_ms":1.4266,"predicted_per_second":700.9673349221925}}

        data: [DONE]

- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798234467,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"id":"chatcmpl-5dUHpdbdHh930Lp04GE61WYwMvTlIHpZ","timings":{"prompt_n":1,"prompt_ms":1.533,"prompt_per_token_ms":1.533,"prompt_per_second":652.3157208088716,"predicted_n":3,"predicted_ms":133.337,"predicted_per_token_ms":44.44566666666666,"predicted_per_second":22.49938126701516}}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234467,"id":"chatcmpl-ataOkMKHNYh4Tq4guYV07rwLVa8Vdave","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234467,"id":"chatcmpl-ataOkMKHNYh4Tq4guYV07rwLVa8Vdave","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234467,"id":"chatcmpl-ataOkMKHNYh4Tq4guYV07rwLVa8Vdave","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234467,"id":"chatcmpl-ataOkMKHNYh4Tq4guYV07rwLVa8Vdave","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341},"timings":{"prompt_n":1,"prompt_ms":2.377,"prompt_per_token_ms":2.377,"prompt_per_second":420.69835927639883,"predicted_n":3,"predicted_ms":4.129,"predicted_per_token_ms":1.3763333333333332,"predicted_per_second":726.5681763138775}}

        data: [DONE]

...
