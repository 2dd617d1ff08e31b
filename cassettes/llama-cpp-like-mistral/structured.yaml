# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-mistral, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:23:19Z', release: 4, like: mistral}
  exchanges: 22
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
interactions:
- stopcheck:
    cells: [in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "jm2eckxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2glwpsanwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooo5uva6t3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu3ckdmr7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllhdadjhgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u6i4glmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"I say,END soon"}}],"created":1798611842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":1036,"total_tokens":1048,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-ZeYlFAZCnoTg2QMoP8M3q8xphLlMnAHz","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":136.305,"prompt_per_token_ms":0.28396875,"prompt_per_second":3521.5142511279846,"predicted_n":12,"predicted_ms":55.538,"predicted_per_token_ms":4.628166666666666,"predicted_per_second":216.06827757571392}}'
- stopcheck:
    cells: [in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "jm2eckxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2glwpsanwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooo5uva6t3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu3ckdmr7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllhdadjhgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u6i4glmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I say,"}}],"created":1798611842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-n7kafJiSCAsOvPbQ4Zm0a3LQ4aJTwdxB","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":10.993,"prompt_per_token_ms":10.993,"prompt_per_second":90.96697898662785,"predicted_n":5,"predicted_ms":42.996,"predicted_per_token_ms":8.5992,"predicted_per_second":116.28988743138896}}'
- stopcheck:
    cells: [in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "jm2eckxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2glwpsanwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooo5uva6t3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu3ckdmr7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllhdadjhgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u6i4glmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611842,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611842,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611842,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611842,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" soon"}}],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611843,"id":"chatcmpl-W9yeKpcTUlNfY7g3tcwgV7HhDXg1mVpq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":1036,"total_tokens":1048,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":10.348,"prompt_per_token_ms":10.348,"prompt_per_second":96.63703131039814,"predicted_n":12,"predicted_ms":204.484,"predicted_per_token_ms":17.040333333333333,"predicted_per_second":58.6842980379883}}

        data: [DONE]

- stopcheck:
    cells: [in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "jm2eckxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2glwpsanwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooo5uva6t3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu3ckdmr7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllhdadjhgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u6i4glmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611843,"id":"chatcmpl-B4IIjYpDjyugRdf7QJdIT2IOX4jdsJ4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611843,"id":"chatcmpl-B4IIjYpDjyugRdf7QJdIT2IOX4jdsJ4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611843,"id":"chatcmpl-B4IIjYpDjyugRdf7QJdIT2IOX4jdsJ4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611843,"id":"chatcmpl-B4IIjYpDjyugRdf7QJdIT2IOX4jdsJ4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611843,"id":"chatcmpl-B4IIjYpDjyugRdf7QJdIT2IOX4jdsJ4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611843,"id":"chatcmpl-B4IIjYpDjyugRdf7QJdIT2IOX4jdsJ4N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":9.102,"prompt_per_token_ms":9.102,"prompt_per_second":109.8659635245001,"predicted_n":5,"predicted_ms":56.203,"predicted_per_token_ms":11.2406,"predicted_per_second":88.96322260377559}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning whole, unused-stop-with-reasoning whole, false-start-on-closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-nsz7W6KtOdKZlNuaVLV3BkRV6fa1z3eu","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":106.683,"prompt_per_token_ms":0.22225625000000002,"prompt_per_second":4499.311042996541,"predicted_n":10,"predicted_ms":124.026,"predicted_per_token_ms":12.4026,"predicted_per_second":80.62825536581039}}'
- stopcheck:
    cells: [after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,","reasoning_content":"Let me see"}}],"created":1798611843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-9Lx7vL0RjdK61sKWceJCX5hnZaUw0ZXt","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":4.879,"prompt_per_token_ms":4.879,"prompt_per_second":204.96003279360528,"predicted_n":8,"predicted_ms":174.172,"predicted_per_token_ms":21.7715,"predicted_per_second":45.9316078359323}}'
- stopcheck:
    cells: [after-reasoning stream, unused-stop-with-reasoning stream, false-start-on-closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611843,"id":"chatcmpl-ycMe4FMfvp18dlF6tiXnOv6ddTMv1CDn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.78,"prompt_per_token_ms":3.78,"prompt_per_second":264.55026455026456,"predicted_n":10,"predicted_ms":33.102,"predicted_per_token_ms":3.3101999999999996,"predicted_per_second":302.09655005739836}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611843,"id":"chatcmpl-mErt3ElBOwkiZ2RsVqI9K2LhM3GeNwz1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":8.378,"prompt_per_token_ms":8.378,"prompt_per_second":119.36022917164001,"predicted_n":8,"predicted_ms":53.788,"predicted_per_token_ms":6.7235,"predicted_per_second":148.73205919535957}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-ixazK70BsX15WF9lKaaEXPPqPgOpCGcG","timings":{"cache_n":557,"prompt_n":479,"prompt_ms":122.252,"prompt_per_token_ms":0.255223382045929,"prompt_per_second":3918.1363086084484,"predicted_n":10,"predicted_ms":67.956,"predicted_per_token_ms":6.7956,"predicted_per_second":147.15404084996175}}'
- stopcheck:
    cells: [unused-stop-with-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611843,"id":"chatcmpl-pMB4nMx0XLnswBPusLZbJRyFbOsO0zZ3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.207,"prompt_per_token_ms":3.207,"prompt_per_second":311.81789834736514,"predicted_n":10,"predicted_ms":65.209,"predicted_per_token_ms":6.5209,"predicted_per_second":153.35306476099925}}

        data: [DONE]

- stopcheck:
    cells: [false-start-on-closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-n7o375fGKirf4j9hn5DAWmI8884IaBhl","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.068,"prompt_per_token_ms":3.068,"prompt_per_second":325.94524119947846,"predicted_n":10,"predicted_ms":212.553,"predicted_per_token_ms":21.2553,"predicted_per_second":47.0470894318123}}'
- stopcheck:
    cells: [false-start-on-closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xxtecqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h6anwp5ooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izl3da6ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62r7kdzlllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwcgfdjdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7lmi4fgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611843,"id":"chatcmpl-FmDFA8z3rx4gbunrMdnjbTdrijr4gSOZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":7.977,"prompt_per_token_ms":7.977,"prompt_per_second":125.36041118214867,"predicted_n":10,"predicted_ms":76.934,"predicted_per_token_ms":7.6934,"predicted_per_second":129.98154262094783}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments whole, unused-stop-with-tool-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5necwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkdsvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"CiMTZ8axdNwtdiN65xQN6jZMy1qdcsGd"}]}}],"created":1798611843,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-dE6mwB8jvmKGP3WJRgnWntTb68s9IeIb","timings":{"cache_n":555,"prompt_n":666,"prompt_ms":147.725,"prompt_per_token_ms":0.2218093093093093,"prompt_per_second":4508.377051954646,"predicted_n":14,"predicted_ms":102.658,"predicted_per_token_ms":7.332714285714286,"predicted_per_second":136.3751485515011}}'
- stopcheck:
    cells: [in-tool-arguments whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5necwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkdsvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"C90YizR7AlwZBxY2Vp5do8L4XSk3WTPE"}]}}],"created":1798611844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":1221,"total_tokens":1232,"prompt_tokens_details":{"cached_tokens":1220}},"id":"chatcmpl-7SeLWHXom2L3R8TXGYZJS2qh5TO0Oa8h","timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":10.943,"prompt_per_token_ms":10.943,"prompt_per_second":91.38261902586129,"predicted_n":11,"predicted_ms":193.433,"predicted_per_token_ms":17.584818181818182,"predicted_per_second":56.86723568367342}}'
- stopcheck:
    cells: [in-tool-arguments stream, unused-stop-with-tool-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5necwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkdsvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"815NI8SaGuCdWDY5e6irQYbaqWbJZjTb","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611844,"id":"chatcmpl-EkZrK4sYg2lzrFFjSbiH723aWtkujxF0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":11.376,"prompt_per_token_ms":11.376,"prompt_per_second":87.9043600562588,"predicted_n":14,"predicted_ms":80.331,"predicted_per_token_ms":5.737928571428571,"predicted_per_second":174.27892096450933}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5necwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkdsvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"gS5Xb6rwvn0hNsUVv0utGxa3TxHTeBl7","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611844,"id":"chatcmpl-D6GF7T0J1EcdmbOYzWGNfM4pjVJJw8jU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":1221,"total_tokens":1232,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":6.326,"prompt_per_token_ms":6.326,"prompt_per_second":158.07777426493837,"predicted_n":11,"predicted_ms":98.18,"predicted_per_token_ms":8.925454545454546,"predicted_per_second":112.03911183540436}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-tool-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5necwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkdsvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"w7DHrPKj2o0Li0cWL1YwZIzzRKnS9jBl"}]}}],"created":1798611844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-6zwoy9WCrKIOrV3lF2xbJVG8FqLlz1H5","timings":{"cache_n":555,"prompt_n":666,"prompt_ms":135.743,"prompt_per_token_ms":0.20381831831831831,"prompt_per_second":4906.330344842829,"predicted_n":14,"predicted_ms":72.938,"predicted_per_token_ms":5.209857142857143,"predicted_per_second":191.94384271573117}}'
- stopcheck:
    cells: [unused-stop-with-tool-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5necwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkdsvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Zmwg8lqGaVaJrawjOzpKk6OSuLLKOes1","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611844,"id":"chatcmpl-jlphLAScCPygJ4pO5rOJHvzAf9KWZ1qe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":12.176,"prompt_per_token_ms":12.176,"prompt_per_second":82.1287779237845,"predicted_n":14,"predicted_ms":203.232,"predicted_per_token_ms":14.516571428571428,"predicted_per_second":68.88678948197135}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvmvxi5wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooooooonudsqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7m74fkdsvlllllllllllllllllllllllllllllllllllllllllllllllllllllllbegcjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqbmtg3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}"}}],"created":1798611844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-LbKMrtUAWLMyQMTYgYuRWamA7f7fHzwm","timings":{"cache_n":555,"prompt_n":481,"prompt_ms":90.773,"prompt_per_token_ms":0.1887172557172557,"prompt_per_second":5298.932501955427,"predicted_n":10,"predicted_ms":46.38,"predicted_per_token_ms":4.638,"predicted_per_second":215.61017680034496}}'
- stopcheck:
    cells: [in-json-output whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvmvxi5wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooooooonudsqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7m74fkdsvlllllllllllllllllllllllllllllllllllllllllllllllllllllllbegcjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqbmtg3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,"}}],"created":1798611844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":1036,"total_tokens":1043,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-5FUt5gFjiDynfzMfoHiNd1Qgd4rFIkwj","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":7.223,"prompt_per_token_ms":7.223,"prompt_per_second":138.44662882458812,"predicted_n":7,"predicted_ms":14.531,"predicted_per_token_ms":2.075857142857143,"predicted_per_second":481.7287179134265}}'
- stopcheck:
    cells: [in-json-output stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvmvxi5wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooooooonudsqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7m74fkdsvlllllllllllllllllllllllllllllllllllllllllllllllllllllllbegcjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqbmtg3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}"}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611844,"id":"chatcmpl-aWWA3hAPXqKcrMuuuXrzUkDlYPo8HHRt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.655,"prompt_per_token_ms":3.655,"prompt_per_second":273.5978112175103,"predicted_n":10,"predicted_ms":22.601,"predicted_per_token_ms":2.2601,"predicted_per_second":442.45829830538474}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvmvxi5wpc5ooooooooooooooooooooooooooooooooooooooooooooooooooooooonudsqa6eruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu7m74fkdsvlllllllllllllllllllllllllllllllllllllllllllllllllllllllbegcjdjm7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqbmtg3i4vdgggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611844,"id":"chatcmpl-I2I1a6a12W5IX18PDSbg8NNhML4knPzv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":1036,"total_tokens":1043,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.2,"prompt_per_token_ms":3.2,"prompt_per_second":312.5,"predicted_n":7,"predicted_ms":14.723,"predicted_per_token_ms":2.103285714285714,"predicted_per_second":475.4465801806697}}

        data: [DONE]

...
