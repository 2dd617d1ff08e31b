# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gpt-oss, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:22:46Z', release: 4, like: gpt-oss}
  exchanges: 22
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renm2eckd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7obglwpskp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybauva6trk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7543ckdml2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6endadjhziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lu6i4gdurbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"I say,END soon"}}],"created":1798611788,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":715,"total_tokens":734,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-lOzfO4xlCwpJolCCOFRQRHtk0nlsVriB","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":131.055,"prompt_per_token_ms":0.274748427672956,"prompt_per_second":3639.6932585555683,"predicted_n":19,"predicted_ms":101.257,"predicted_per_token_ms":5.329315789473685,"predicted_per_second":187.64134825246649}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renm2eckd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7obglwpskp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybauva6trk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7543ckdml2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6endadjhziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lu6i4gdurbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I say,"}}],"created":1798611788,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-pMBs4dDlmqRvLxPBk4w2m9gL3nLBUvJX","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":12.58,"prompt_per_token_ms":12.58,"prompt_per_second":79.4912559618442,"predicted_n":7,"predicted_ms":58.638,"predicted_per_token_ms":8.376857142857142,"predicted_per_second":119.37651352365361}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renm2eckd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7obglwpskp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybauva6trk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7543ckdml2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6endadjhziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lu6i4gdurbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" soon"}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611788,"id":"chatcmpl-N4oOHpwkWutlGKtoYPDbiHeAlmVyKu2s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":715,"total_tokens":734,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":12.735,"prompt_per_token_ms":12.735,"prompt_per_second":78.52375343541422,"predicted_n":19,"predicted_ms":225.004,"predicted_per_token_ms":11.842315789473684,"predicted_per_second":84.44294323656467}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renm2eckd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7obglwpskp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybauva6trk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7543ckdml2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6endadjhziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lu6i4gdurbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611788,"id":"chatcmpl-Qs4KhwRfJcbjsrTYQwdFrqh1DKTO0UWj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611788,"id":"chatcmpl-Qs4KhwRfJcbjsrTYQwdFrqh1DKTO0UWj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611788,"id":"chatcmpl-Qs4KhwRfJcbjsrTYQwdFrqh1DKTO0UWj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611788,"id":"chatcmpl-Qs4KhwRfJcbjsrTYQwdFrqh1DKTO0UWj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611788,"id":"chatcmpl-Qs4KhwRfJcbjsrTYQwdFrqh1DKTO0UWj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611788,"id":"chatcmpl-Qs4KhwRfJcbjsrTYQwdFrqh1DKTO0UWj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":12.922,"prompt_per_token_ms":12.922,"prompt_per_second":77.3874013310633,"predicted_n":7,"predicted_ms":83.181,"predicted_per_token_ms":11.883,"predicted_per_second":84.15383320710258}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611788,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":241}},"id":"chatcmpl-054SURHSM1DJ8DOH5sTAJBj6CtcEDTy3","timings":{"cache_n":241,"prompt_n":474,"prompt_ms":126.094,"prompt_per_token_ms":0.26602109704641347,"prompt_per_second":3759.1003537043794,"predicted_n":17,"predicted_ms":210.318,"predicted_per_token_ms":12.37164705882353,"predicted_per_second":80.82998126646315}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,","reasoning_content":"Let me see"}}],"created":1798611788,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":715,"total_tokens":730,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-isoTA9xQhajrIIruQ4vzFWrbOgY9uaNo","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.787,"prompt_per_token_ms":8.787,"prompt_per_second":113.80448389666552,"predicted_n":15,"predicted_ms":145.404,"predicted_per_token_ms":9.6936,"predicted_per_second":103.16084839481721}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611788,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611788,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611789,"id":"chatcmpl-zpW5ELI6TJqspamp9CxNeGFaPbGrIXYV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":238}},"timings":{"cache_n":238,"prompt_n":477,"prompt_ms":116.298,"prompt_per_token_ms":0.24381132075471698,"prompt_per_second":4101.532270546355,"predicted_n":17,"predicted_ms":153.047,"predicted_per_token_ms":9.002764705882353,"predicted_per_second":111.07698942155025}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611789,"id":"chatcmpl-0w8N4yjlfN8TgfeZg5vZ6bAFL3i6qha3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":715,"total_tokens":730,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":12.919,"prompt_per_token_ms":12.919,"prompt_per_second":77.40537193281213,"predicted_n":15,"predicted_ms":180.894,"predicted_per_token_ms":12.0596,"predicted_per_second":82.92148993333112}}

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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611789,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-wfsd8ItLaYoZjN0zFXn0ImgWHtDADEqI","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.587,"prompt_per_token_ms":2.587,"prompt_per_second":386.5481252415926,"predicted_n":17,"predicted_ms":284.645,"predicted_per_token_ms":16.743823529411763,"predicted_per_second":59.723515255845}}'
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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611789,"id":"chatcmpl-8x4iDMM03gZBGqNf63O5mLeuz0Kl2hDP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":7.904,"prompt_per_token_ms":7.904,"prompt_per_second":126.51821862348179,"predicted_n":17,"predicted_ms":197.025,"predicted_per_token_ms":11.589705882352941,"predicted_per_second":86.2834665651567}}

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
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798611789,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-evAzCh1wsZ9lDjJ5fvHAHtdApzQr7Esl","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":11.463,"prompt_per_token_ms":11.463,"prompt_per_second":87.23719794120214,"predicted_n":17,"predicted_ms":366.659,"predicted_per_token_ms":21.568176470588234,"predicted_per_second":46.36460580539412}}'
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
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xd52rlntecqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h6kp77ybnwp5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizlrk7yyada6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62l2u7g47kdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwcziz6enfdjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7durbslmi4f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611789,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611789,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611789,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611789,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611789,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611789,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611789,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611790,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611790,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611790,"id":"chatcmpl-CFDdqFVZBS8O9VqXIT5aak6N6vJJLZPK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.523,"prompt_per_token_ms":3.523,"prompt_per_second":283.8489923360772,"predicted_n":17,"predicted_ms":234.328,"predicted_per_token_ms":13.784,"predicted_per_second":72.54788160185723}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5necwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"dl2dlGyEgTfcazgO3UurIBGPa2kcF3jV"}]}}],"created":1798611789,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":462}},"id":"chatcmpl-sLFYsbgIQEcggewXlTq3ZjOqc13AJ7jk","timings":{"cache_n":462,"prompt_n":464,"prompt_ms":151.597,"prompt_per_token_ms":0.3267176724137931,"prompt_per_second":3060.7465846949476,"predicted_n":20,"predicted_ms":253.155,"predicted_per_token_ms":12.65775,"predicted_per_second":79.00298236258419}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5necwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"3143qI8Df9G7TxYceT4qWOKYtb2CAYjo"}]}}],"created":1798611790,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":926,"total_tokens":943,"prompt_tokens_details":{"cached_tokens":925}},"id":"chatcmpl-PJQaHMHOsdBfEOj1xLIEspLCp5SXD8sb","timings":{"cache_n":925,"prompt_n":1,"prompt_ms":13.24,"prompt_per_token_ms":13.24,"prompt_per_second":75.52870090634441,"predicted_n":17,"predicted_ms":211.569,"predicted_per_token_ms":12.445235294117646,"predicted_per_second":80.35203645146501}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5necwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"6JKauUdqZBDTZJnRBkIJOOteVoKHVEI9","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611790,"id":"chatcmpl-no67hmLVpr2F8jsKAvqSEhYkCaSZ7sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":462}},"timings":{"cache_n":462,"prompt_n":464,"prompt_ms":168.291,"prompt_per_token_ms":0.3626961206896552,"prompt_per_second":2757.1290205655678,"predicted_n":20,"predicted_ms":260.011,"predicted_per_token_ms":13.00055,"predicted_per_second":76.91982262288901}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5necwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"U7qm5HitFJaWJD2kXLSdY90CPwKbC7gL","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611790,"id":"chatcmpl-JN3fRjHgMHJT9Ud5JZAsIsbZMyTIgrEQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":926,"total_tokens":943,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":18.852,"prompt_per_token_ms":18.852,"prompt_per_second":53.04476978569913,"predicted_n":17,"predicted_ms":260.341,"predicted_per_token_ms":15.314176470588237,"predicted_per_second":65.29897326967324}}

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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5necwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"dKzWPrIc7NGO1fBK0UIcIXH0OW6i5aby"}]}}],"created":1798611790,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":925}},"id":"chatcmpl-keCvQalyWjdfOKVvmxC7j2P8ljiFdEtl","timings":{"cache_n":925,"prompt_n":1,"prompt_ms":3.056,"prompt_per_token_ms":3.056,"prompt_per_second":327.22513089005236,"predicted_n":20,"predicted_ms":424.538,"predicted_per_token_ms":21.2269,"predicted_per_second":47.110034908535866}}'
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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5necwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Eb2XC7rttktPVsx2adYpQ7khFY2IgQth","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611790,"id":"chatcmpl-8NKy8bFebSeRdxw0bxKtrexfQCq3TiwF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":14.714,"prompt_per_token_ms":14.714,"prompt_per_second":67.96248470844094,"predicted_n":20,"predicted_ms":302.599,"predicted_per_token_ms":15.12995,"predicted_per_second":66.09407169223957}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "rlnwdccnecwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybmvxi5wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyanudsqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47m74fkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enbegcjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslbmtg3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}"}}],"created":1798611791,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":715,"total_tokens":728,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-R5wLI3boXv79kkWO3k4jOOJDW7K2LIF3","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":136.788,"prompt_per_token_ms":0.2867672955974843,"prompt_per_second":3487.147995438196,"predicted_n":13,"predicted_ms":78.618,"predicted_per_token_ms":6.047538461538461,"predicted_per_second":165.3565341270447}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "rlnwdccnecwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybmvxi5wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyanudsqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47m74fkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enbegcjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslbmtg3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,"}}],"created":1798611791,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-79CGg5t16lSIZ2Nda0rFJ2fRVxFOVolm","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":10.232,"prompt_per_token_ms":10.232,"prompt_per_second":97.73260359655981,"predicted_n":10,"predicted_ms":54.09,"predicted_per_token_ms":5.409000000000001,"predicted_per_second":184.8770567572564}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnwdccnecwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybmvxi5wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyanudsqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47m74fkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enbegcjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslbmtg3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}"}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611791,"id":"chatcmpl-9g4katrvyHjXnrsGIItZ5OKMjWnBrUOF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":715,"total_tokens":728,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.394,"prompt_per_token_ms":2.394,"prompt_per_second":417.7109440267335,"predicted_n":13,"predicted_ms":40.901,"predicted_per_token_ms":3.1462307692307694,"predicted_per_second":317.840639593164}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnwdccnecwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybmvxi5wpc5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyanudsqa6erggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47m74fkdsvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enbegcjdjm7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslbmtg3i4vd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611791,"id":"chatcmpl-EdN0qbsZYVkmlysCVZp8VD30lS9FRksT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.479,"prompt_per_token_ms":2.479,"prompt_per_second":403.3884630899556,"predicted_n":10,"predicted_ms":37.61,"predicted_per_token_ms":3.761,"predicted_per_second":265.8867322520606}}

        data: [DONE]

...
