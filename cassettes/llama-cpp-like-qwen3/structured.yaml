# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-qwen3, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:24:07Z', release: 4, like: qwen3}
  exchanges: 22
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzm2eckzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yglwpsysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgruva6trvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu3ckdmuvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3dadjh3v2fdjd636363636363636363636363636363636363636363636363636au6i4gad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"I say,END soon\n"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":486,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":7}},"id":"chatcmpl-3sjHgkV5RN0xSUEO9MYSckRsxvPKGnWD","timings":{"cache_n":7,"prompt_n":479,"prompt_ms":93.665,"prompt_per_token_ms":0.19554279749478082,"prompt_per_second":5113.969999466182,"predicted_n":15,"predicted_ms":43.081,"predicted_per_token_ms":2.872066666666667,"predicted_per_second":348.1813328381421}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzm2eckzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yglwpsysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgruva6trvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu3ckdmuvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3dadjh3v2fdjd636363636363636363636363636363636363636363636363636au6i4gad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I say,"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-my71caPvwNeiqb0ScUow8MebucJuDZJi","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.817,"prompt_per_token_ms":2.817,"prompt_per_second":354.98757543485976,"predicted_n":6,"predicted_ms":11.912,"predicted_per_token_ms":1.9853333333333334,"predicted_per_second":503.69375419744796}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzm2eckzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yglwpsysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgruva6trvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu3ckdmuvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3dadjh3v2fdjd636363636363636363636363636363636363636363636363636au6i4gad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" soon"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-cKlJ1uSw8Q0yhcTZkYWt98xh3fNC9EVF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":486,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.765,"prompt_per_token_ms":1.765,"prompt_per_second":566.57223796034,"predicted_n":15,"predicted_ms":35.731,"predicted_per_token_ms":2.3820666666666668,"predicted_per_second":419.8035319470488}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzm2eckzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yglwpsysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgruva6trvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu3ckdmuvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3dadjh3v2fdjd636363636363636363636363636363636363636363636363636au6i4gad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-Kim083T2970WVJ1cYN2l8QqNqpACU9AV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611856,"id":"chatcmpl-Kim083T2970WVJ1cYN2l8QqNqpACU9AV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611856,"id":"chatcmpl-Kim083T2970WVJ1cYN2l8QqNqpACU9AV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611856,"id":"chatcmpl-Kim083T2970WVJ1cYN2l8QqNqpACU9AV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-Kim083T2970WVJ1cYN2l8QqNqpACU9AV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-Kim083T2970WVJ1cYN2l8QqNqpACU9AV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.727,"prompt_per_token_ms":2.727,"prompt_per_second":366.70333700036673,"predicted_n":6,"predicted_ms":75.724,"predicted_per_token_ms":12.620666666666667,"predicted_per_second":79.2351170038561}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see\n"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":7}},"id":"chatcmpl-gfamuNC0jCxpQRp4hPSOkMg9oE07Onv6","timings":{"cache_n":7,"prompt_n":479,"prompt_ms":57.971,"prompt_per_token_ms":0.1210250521920668,"prompt_per_second":8262.752065688017,"predicted_n":13,"predicted_ms":25.963,"predicted_per_token_ms":1.9971538461538463,"predicted_per_second":500.71255247852713}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,","reasoning_content":"Let me see\n"}}],"created":1798611857,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-o4g01qvAWJzB3FE34KvSLB1VEhyDfv4w","timings":{"cache_n":8,"prompt_n":478,"prompt_ms":59.516,"prompt_per_token_ms":0.12451046025104602,"prompt_per_second":8031.453726728946,"predicted_n":11,"predicted_ms":40.858,"predicted_per_token_ms":3.714363636363636,"predicted_per_second":269.22512115130456}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611857,"id":"chatcmpl-JKcGxR8cxjXWguLOneSF2EEuscjGiD7H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.536,"prompt_per_token_ms":2.536,"prompt_per_second":394.3217665615142,"predicted_n":13,"predicted_ms":20.486,"predicted_per_token_ms":1.575846153846154,"predicted_per_second":634.5797129747144}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611857,"id":"chatcmpl-zV3kUQ5ub6njC9UN3Ukv1D4Qeip21Q3w","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.016,"prompt_per_token_ms":4.016,"prompt_per_second":249.003984063745,"predicted_n":11,"predicted_ms":41.706,"predicted_per_token_ms":3.791454545454546,"predicted_per_second":263.75101903802806}}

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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see\n"}}],"created":1798611857,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-yxfa0nBb8CYXvCQCpvmTcZXwKVAfwffc","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":5.83,"prompt_per_token_ms":5.83,"prompt_per_second":171.52658662092625,"predicted_n":13,"predicted_ms":103.351,"predicted_per_token_ms":7.950076923076923,"predicted_per_second":125.78494644464011}}'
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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611857,"id":"chatcmpl-7g8bpFxUjCspbfWovwt9sqTnBJPsPKOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":5.868,"prompt_per_token_ms":5.868,"prompt_per_second":170.41581458759373,"predicted_n":13,"predicted_ms":51.393,"predicted_per_token_ms":3.953307692307692,"predicted_per_second":252.95273675403263}}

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
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see\n"}}],"created":1798611857,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-vEPen6LoDW8Mczgn380b2HhB8cgXWeDA","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.843,"prompt_per_token_ms":1.843,"prompt_per_second":542.5935973955508,"predicted_n":13,"predicted_ms":139.468,"predicted_per_token_ms":10.728307692307691,"predicted_per_second":93.21134597183584}}'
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
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xzjetecq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h6ysnnwp5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizlrvhda6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62uvc7kdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwc3v2fdjd63636363636363636363636363636363636363636363636363636aui7ad2mi4f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611857,"id":"chatcmpl-dPMSeJ48F3kPvKntCkWRVeo2bRaaiOjP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.648,"prompt_per_token_ms":4.648,"prompt_per_second":215.1462994836489,"predicted_n":13,"predicted_ms":84.379,"predicted_per_token_ms":6.490692307692308,"predicted_per_second":154.06677016793276}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5necwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wpceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqa6exr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkds7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdjmb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3i4vaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"bdP5IEpFRpcMHVJjUbUqUeXUwE8TtasN"}]}}],"created":1798611857,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":552}},"id":"chatcmpl-BY0X1dxOJvCoWgciW9JSwxe1PiXiVzGp","timings":{"cache_n":552,"prompt_n":455,"prompt_ms":92.828,"prompt_per_token_ms":0.20401758241758242,"prompt_per_second":4901.538328952471,"predicted_n":31,"predicted_ms":182.027,"predicted_per_token_ms":5.8718387096774185,"predicted_per_second":170.30440539040913}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5necwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wpceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqa6exr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkds7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdjmb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3i4vaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"wyk4D1z5e8hy2FkFPuRHObfqKSpfZwYQ"}]}}],"created":1798611857,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":1007,"total_tokens":1033,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-sKtrjJGFpp2WldUDzEZ0shFsGMLuQ0g5","timings":{"cache_n":1,"prompt_n":1006,"prompt_ms":144.167,"prompt_per_token_ms":0.14330715705765407,"prompt_per_second":6978.0185479339925,"predicted_n":26,"predicted_ms":247.585,"predicted_per_token_ms":9.5225,"predicted_per_second":105.01443948542924}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5necwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wpceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqa6exr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkds7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdjmb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3i4vaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"TvlD6bk4eaysBOAntRLrnX6H22hc5yup","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611858,"id":"chatcmpl-CBXYR4oFFWW3TSKzcrefYhPUSIAQBID7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":3.336,"prompt_per_token_ms":3.336,"prompt_per_second":299.7601918465228,"predicted_n":31,"predicted_ms":226.244,"predicted_per_token_ms":7.298193548387097,"predicted_per_second":137.02020827071658}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5necwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wpceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqa6exr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkds7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdjmb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3i4vaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"yYBuITy745tR1vO2pekUyG6QIYaZbkUi","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611858,"id":"chatcmpl-F4SnPCbxzmGK2JaRV4DeGS2JGQCkopFP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":1007,"total_tokens":1033,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":10.513,"prompt_per_token_ms":10.513,"prompt_per_second":95.12032721392562,"predicted_n":26,"predicted_ms":278.32,"predicted_per_token_ms":10.704615384615384,"predicted_per_second":93.4176487496407}}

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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5necwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wpceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqa6exr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkds7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdjmb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3i4vaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"el17Ji6o5jqeGEcczWOvyR3MqUtRwyvT"}]}}],"created":1798611857,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1006}},"id":"chatcmpl-rkv8jYXd6lCQtur9rOEvkCcAedtVfYTE","timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":7.45,"prompt_per_token_ms":7.45,"prompt_per_second":134.2281879194631,"predicted_n":31,"predicted_ms":405.226,"predicted_per_token_ms":13.071806451612904,"predicted_per_second":76.50052069709248}}'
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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5necwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wpceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqa6exr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkds7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdjmb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3i4vaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"jPwLNrLInJ10tNtgSkObIpxeMZeojLkN","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611858,"id":"chatcmpl-BoWJS78MqDt2Qwz4zD6XgPVssC7TtFre","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":5.083,"prompt_per_token_ms":5.083,"prompt_per_second":196.7342120794806,"predicted_n":31,"predicted_ms":381.083,"predicted_per_token_ms":12.293000000000001,"predicted_per_second":81.34710811030666}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "xejewdccnecwq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnmvxi5wpc5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhnudsqa6er6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc7m74fkdsvtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2begcjdjm763636363636363636363636363636363636363636363636363662d2bmtg3i4vd2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}"}}],"created":1798611858,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":486,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-NO2bnwC9cSmjTz7ZFqbLGEHEotd8AzCQ","timings":{"cache_n":1,"prompt_n":485,"prompt_ms":68.75,"prompt_per_token_ms":0.14175257731958762,"prompt_per_second":7054.545454545454,"predicted_n":14,"predicted_ms":29.442,"predicted_per_token_ms":2.103,"predicted_per_second":475.51117451260103}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "xejewdccnecwq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnmvxi5wpc5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhnudsqa6er6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc7m74fkdsvtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2begcjdjm763636363636363636363636363636363636363636363636363662d2bmtg3i4vd2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,"}}],"created":1798611858,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-jzmlzw1ij7rxhWjUo3nKbj50hYtmTMqW","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.855,"prompt_per_token_ms":1.855,"prompt_per_second":539.0835579514825,"predicted_n":11,"predicted_ms":11.388,"predicted_per_token_ms":1.0352727272727273,"predicted_per_second":965.929048120829}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejewdccnecwq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnmvxi5wpc5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhnudsqa6er6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc7m74fkdsvtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2begcjdjm763636363636363636363636363636363636363636363636363662d2bmtg3i4vd2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}"}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611858,"id":"chatcmpl-VkGh54vr1puTe7lqlwzIIpLO5VOrIkFB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":486,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.746,"prompt_per_token_ms":1.746,"prompt_per_second":572.737686139748,"predicted_n":14,"predicted_ms":23.376,"predicted_per_token_ms":1.6697142857142857,"predicted_per_second":598.9048596851471}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejewdccnecwq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnmvxi5wpc5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhnudsqa6er6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc7m74fkdsvtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2begcjdjm763636363636363636363636363636363636363636363636363662d2bmtg3i4vd2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611858,"id":"chatcmpl-Om6ezjFWjzcsMIWe1Y1xJypBTvp3goSV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.812,"prompt_per_token_ms":1.812,"prompt_per_second":551.8763796909492,"predicted_n":11,"predicted_ms":24.315,"predicted_per_token_ms":2.2104545454545454,"predicted_per_second":452.39564055110014}}

        data: [DONE]

...
