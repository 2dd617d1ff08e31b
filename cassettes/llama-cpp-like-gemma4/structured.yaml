# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gemma4, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:22:26Z', release: 4, like: gemma4}
  exchanges: 20
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"I say,END soon\n"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":499,"total_tokens":514,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-JAg30vxHDOGTnrfP29tX8ZU2I1CkkL3Q","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":51.656,"prompt_per_token_ms":0.10761666666666667,"prompt_per_second":9292.240978782716,"predicted_n":15,"predicted_ms":52.597,"predicted_per_token_ms":3.506466666666667,"predicted_per_second":285.18736810084226}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I say,"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":499,"total_tokens":506,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-p1yYUO9q3TtvwjnPmd78Mm6iGMFfww41","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.967,"prompt_per_token_ms":1.967,"prompt_per_second":508.3884087442806,"predicted_n":7,"predicted_ms":81.902,"predicted_per_token_ms":11.700285714285714,"predicted_per_second":85.4679983394789}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" soon"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-ieHMfaTiHclkmsuYZQPcXbmG6sTWFeIE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":499,"total_tokens":514,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.921,"prompt_per_token_ms":1.921,"prompt_per_second":520.5622071837585,"predicted_n":15,"predicted_ms":73.008,"predicted_per_token_ms":4.8671999999999995,"predicted_per_second":205.45693622616702}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-38lJHI8gJmNxlDhVGaAGtxSzZlMA6Two","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798611758,"id":"chatcmpl-38lJHI8gJmNxlDhVGaAGtxSzZlMA6Two","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798611758,"id":"chatcmpl-38lJHI8gJmNxlDhVGaAGtxSzZlMA6Two","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611758,"id":"chatcmpl-38lJHI8gJmNxlDhVGaAGtxSzZlMA6Two","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-38lJHI8gJmNxlDhVGaAGtxSzZlMA6Two","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-38lJHI8gJmNxlDhVGaAGtxSzZlMA6Two","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":499,"total_tokens":506,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.378,"prompt_per_token_ms":3.378,"prompt_per_second":296.0331557134399,"predicted_n":7,"predicted_ms":25.738,"predicted_per_token_ms":3.6768571428571426,"predicted_per_second":271.97140414950655}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see\n"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-rxc1eGXgidIv0nWGLVS60TSsUKU19roP","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":56.388,"prompt_per_token_ms":0.117475,"prompt_per_second":8512.449457331348,"predicted_n":13,"predicted_ms":37.372,"predicted_per_token_ms":2.874769230769231,"predicted_per_second":347.8540083484962}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,","reasoning_content":"Let me see\n"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":499,"total_tokens":510,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-I7tZ08HS3e0XxzPUBNLor7SxHTezfR7X","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.547,"prompt_per_token_ms":3.547,"prompt_per_second":281.928390188892,"predicted_n":11,"predicted_ms":47.297,"predicted_per_token_ms":4.299727272727273,"predicted_per_second":232.57289045816862}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-xWWdO9yD55YqmFtB8lKpoSdGcotHVVz4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.03,"prompt_per_token_ms":2.03,"prompt_per_second":492.6108374384237,"predicted_n":13,"predicted_ms":43.365,"predicted_per_token_ms":3.335769230769231,"predicted_per_second":299.7809293208809}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-BpLAphiNrRKXkGrElquWeh28Aaik3kgb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":499,"total_tokens":510,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.92,"prompt_per_token_ms":1.92,"prompt_per_second":520.8333333333334,"predicted_n":11,"predicted_ms":98.689,"predicted_per_token_ms":8.971727272727271,"predicted_per_second":111.46125708032304}}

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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see\n"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":22}},"id":"chatcmpl-R4QxDVh6qxBO7mPwteASRdFUszc04PEf","timings":{"cache_n":22,"prompt_n":477,"prompt_ms":61.407,"prompt_per_token_ms":0.12873584905660376,"prompt_per_second":7767.844056866481,"predicted_n":13,"predicted_ms":43.31,"predicted_per_token_ms":3.331538461538462,"predicted_per_second":300.1616254906488}}'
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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-X1iudapx29vVwT3SRJiMngFcnnw1IR7c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":7.552,"prompt_per_token_ms":7.552,"prompt_per_second":132.41525423728814,"predicted_n":13,"predicted_ms":60.417,"predicted_per_token_ms":4.647461538461538,"predicted_per_second":215.17122664150818}}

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
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see\n"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-NAh3qKHJLxTzFQIFHZutGjJtzqAzLmVI","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.609,"prompt_per_token_ms":3.609,"prompt_per_second":277.0850651149903,"predicted_n":13,"predicted_ms":60.122,"predicted_per_token_ms":4.624769230769231,"predicted_per_second":216.22700508965104}}'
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
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611759,"id":"chatcmpl-eIPKh6MWEjL5F08h1ArTWEkU3DqLBUMy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.896,"prompt_per_token_ms":3.896,"prompt_per_second":256.6735112936345,"predicted_n":13,"predicted_ms":72.83,"predicted_per_token_ms":5.602307692307692,"predicted_per_second":178.49787175614443}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,END two\"}"},"id":"0p7xn2An3E2Cp4hiKvhJnMeUimi6Yfzb"}]}}],"created":1798611759,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-DJwjMPtH1XtgbZU582Ayt2juL4LjGyXg","timings":{"cache_n":11,"prompt_n":613,"prompt_ms":90.489,"prompt_per_token_ms":0.14761663947797718,"prompt_per_second":6774.304059056901,"predicted_n":16,"predicted_ms":87.462,"predicted_per_token_ms":5.466375,"predicted_per_second":182.9365896046283}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,"},"id":"XlTuDD2fqQMtglzhb3RKFvW3JYNbCDWV"}]}}],"created":1798611759,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":624,"total_tokens":635,"prompt_tokens_details":{"cached_tokens":623}},"id":"chatcmpl-EqOtaB9tUXsJSr5hNYXQXzczFqph7mej","timings":{"cache_n":623,"prompt_n":1,"prompt_ms":2.891,"prompt_per_token_ms":2.891,"prompt_per_second":345.9010722933241,"predicted_n":11,"predicted_ms":33.158,"predicted_per_token_ms":3.0143636363636364,"predicted_per_second":331.7449785873696}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Ekn1WDTTia4Jr9eSjYdJEsqBIicIJ7Zw","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611759,"id":"chatcmpl-8Hlp0phbRlmJUohRutz0sIA9Jyy8gK4R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":2.354,"prompt_per_token_ms":2.354,"prompt_per_second":424.8088360237893,"predicted_n":16,"predicted_ms":57.338,"predicted_per_token_ms":3.583625,"predicted_per_second":279.04705430953294}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"XOC0yDCyuKOA3B7FuYzoV7dn2kxHDbNM","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611759,"id":"chatcmpl-4qpH5jRTUy23VhLtUtZ3HfZ8hByS1EhY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":624,"total_tokens":635,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":2.325,"prompt_per_token_ms":2.325,"prompt_per_second":430.1075268817204,"predicted_n":11,"predicted_ms":155.953,"predicted_per_token_ms":14.177545454545454,"predicted_per_second":70.53407116246561}}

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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,END two\"}"},"id":"BBwTts0p8qnvgUa19nT8flHHA2dlIEIy"}]}}],"created":1798611759,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-PCj37iywZa5wCjAX7xVveZZfnNyWXqcz","timings":{"cache_n":11,"prompt_n":613,"prompt_ms":116.35,"prompt_per_token_ms":0.1898042414355628,"prompt_per_second":5268.586162440911,"predicted_n":16,"predicted_ms":148.732,"predicted_per_token_ms":9.29575,"predicted_per_second":107.57604281526504}}'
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
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611759,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"LDeagY0SMTCDMDcSEevfremrOmLYzkLp","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611759,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611759,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611759,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611759,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611759,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611759,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798611760,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611760,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611760,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798611760,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-jYbSlY5EDjz6s3pEhiNDOPXqOYQOuCvH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":3.687,"prompt_per_token_ms":3.687,"prompt_per_second":271.22321670735016,"predicted_n":16,"predicted_ms":97.144,"predicted_per_token_ms":6.0715,"predicted_per_second":164.7039446594746}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6mvxi5wpc53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53nudsqa6erhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7m74fkdsvftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufbegcjdjm77627627627627627627627627627627627627627627627627627627bmtg3i4vd5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"\": \"one,END two\"}ub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nub  c\nu"}}],"created":1798611760,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":64,"prompt_tokens":499,"total_tokens":563,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-xiwo1ycObzdfMHHK9Rs0fR0ZIPayBjuJ","timings":{"cache_n":11,"prompt_n":488,"prompt_ms":68.286,"prompt_per_token_ms":0.13993032786885246,"prompt_per_second":7146.413613332162,"predicted_n":64,"predicted_ms":255.623,"predicted_per_token_ms":3.994109375,"predicted_per_second":250.3687070412287}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6mvxi5wpc53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53nudsqa6erhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7m74fkdsvftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufbegcjdjm77627627627627627627627627627627627627627627627627627627bmtg3i4vd5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\":"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" \""}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"one"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" two"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\"}"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"b  "}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"c\n"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"u"}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-pX42ie4NNOOkKMfNI7WFkMsDL0iKvoa0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":64,"prompt_tokens":499,"total_tokens":563,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.135,"prompt_per_token_ms":2.135,"prompt_per_second":468.384074941452,"predicted_n":64,"predicted_ms":289.454,"predicted_per_token_ms":4.52271875,"predicted_per_second":221.10594429512116}}

        data: [DONE]

...
