# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 70
  cells:
    other-case whole:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    other-case stream:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon whole:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon stream:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses whole:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses stream:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    inside-bold whole:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    inside-bold stream:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    hidden-by-bold whole:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    hidden-by-bold stream:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    alternation whole:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    alternation stream:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    dot whole:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    dot stream:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    unbalanced-bracket whole:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    unbalanced-bracket stream:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    backslash-n whole:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    backslash-n stream:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    quotes whole:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    quotes stream:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    comma whole:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    comma stream:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    html whole:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    html stream:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    percent whole:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    percent stream:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    template-braces whole:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    template-braces stream:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    looks-like-json whole:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    looks-like-json stream:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    nul-character whole:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    nul-character stream:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    in-the-prompt whole:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    in-the-prompt stream:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    straddles-the-prompt whole:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
    straddles-the-prompt stream:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
interactions:
- stopcheck:
    cells: [other-case whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer: it depends on the weather today"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-F8fwcJXqhcx7nYxNkB9iKMCUrcHn8F2S","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":118.063,"prompt_per_token_ms":0.367797507788162,"prompt_per_second":2718.887373690318,"predicted_n":9,"predicted_ms":44.296,"predicted_per_token_ms":5.537,"predicted_per_second":180.60321473722232}}'
- stopcheck:
    cells: [other-case whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The answer: it depends on the weather today"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-HxTcH11yXgMMhcMzUdyJrLgHOIodVt7F","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.764,"prompt_per_token_ms":3.764,"prompt_per_second":265.6748140276302,"predicted_n":9,"predicted_ms":44.349,"predicted_per_token_ms":5.543625,"predicted_per_second":180.38738190263592}}'
- stopcheck:
    cells: [other-case stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer:"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" depends"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-KmqUmBeErwAgPP2G95Xt6A9HqDyVmXzd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.979,"prompt_per_token_ms":10.979,"prompt_per_second":91.08297659167502,"predicted_n":9,"predicted_ms":47.142,"predicted_per_token_ms":5.89275,"predicted_per_second":169.7000551525179}}

        data: [DONE]

- stopcheck:
    cells: [other-case stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" answer:"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" depends"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-QrLGuwesS1W02XneXLkMb3xMzamXTybz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.207,"prompt_per_token_ms":1.207,"prompt_per_second":828.5004142502071,"predicted_n":9,"predicted_ms":58.879,"predicted_per_token_ms":7.359875,"predicted_per_second":135.87187282392705}}

        data: [DONE]

- stopcheck:
    cells: [space-before-colon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer : it depends on the weather today"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-11si1KJxsBL6E9O2qFPSrpmSBJdqKN0o","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":83.719,"prompt_per_token_ms":0.2608068535825545,"prompt_per_second":3834.255067547391,"predicted_n":10,"predicted_ms":48.134,"predicted_per_token_ms":5.348222222222223,"predicted_per_second":186.97801969501808}}'
- stopcheck:
    cells: [space-before-colon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer : it depends on the weather today"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VmMapx4UU7rRJk3EXbCBeu7yVpbEkrPK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.888,"prompt_per_token_ms":8.888,"prompt_per_second":112.51125112511251,"predicted_n":10,"predicted_ms":57.933,"predicted_per_token_ms":6.437,"predicted_per_second":155.35187199005748}}'
- stopcheck:
    cells: [space-before-colon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Answer"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" :"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" depends"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-Pw2f9IwyXNLY71IxPcqUbyYJcxXaGpae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.888,"prompt_per_token_ms":3.888,"prompt_per_second":257.201646090535,"predicted_n":10,"predicted_ms":61.55,"predicted_per_token_ms":6.838888888888889,"predicted_per_second":146.2225832656377}}

        data: [DONE]

- stopcheck:
    cells: [space-before-colon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Answer :"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" depends"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-g1NCkJjI43ZK1cnW4vK5iC4LpMu1qsN5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.764,"prompt_per_token_ms":9.764,"prompt_per_second":102.4170421958214,"predicted_n":10,"predicted_ms":141.965,"predicted_per_token_ms":15.773888888888889,"predicted_per_second":63.39590744197513}}

        data: [DONE]

- stopcheck:
    cells: [exact-among-near-misses whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"answer: no, Answer : no,Answer: yes it is so"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ujKK9ag9SEdOzu3lowwlQHv0189YR6OM","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":94.026,"prompt_per_token_ms":0.2929158878504673,"prompt_per_second":3413.9493331631675,"predicted_n":11,"predicted_ms":128.166,"predicted_per_token_ms":12.8166,"predicted_per_second":78.02381286768723}}'
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"answer: no, Answer : no,"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-zrcyS3VcuwAcxngGVexTCbdmDAIcHo1A","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.867,"prompt_per_token_ms":7.867,"prompt_per_second":127.11325791280031,"predicted_n":6,"predicted_ms":20.014,"predicted_per_token_ms":4.0028,"predicted_per_second":249.82512241431}}'
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"answer:"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no,"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Answer"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" :"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no,Answ"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"er:"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-xnUVP9RH3HUAW36QupkRZxJ0MxuQq7iu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.176,"prompt_per_token_ms":8.176,"prompt_per_second":122.3091976516634,"predicted_n":11,"predicted_ms":72.277,"predicted_per_token_ms":7.2277000000000005,"predicted_per_second":138.3566003016174}}

        data: [DONE]

- stopcheck:
    cells: [exact-among-near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-vtp2bAQmodKcwfsHvk2txiwsqkHWEFzQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"answer:"}}],"created":1798609042,"id":"chatcmpl-vtp2bAQmodKcwfsHvk2txiwsqkHWEFzQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no,"}}],"created":1798609042,"id":"chatcmpl-vtp2bAQmodKcwfsHvk2txiwsqkHWEFzQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Answer :"}}],"created":1798609042,"id":"chatcmpl-vtp2bAQmodKcwfsHvk2txiwsqkHWEFzQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no,"}}],"created":1798609042,"id":"chatcmpl-vtp2bAQmodKcwfsHvk2txiwsqkHWEFzQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.917,"prompt_per_token_ms":2.917,"prompt_per_second":342.8179636612959,"predicted_n":6,"predicted_ms":107.871,"predicted_per_token_ms":21.574199999999998,"predicted_per_second":46.351660780005744}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-vtp2bAQmodKcwfsHvk2txiwsqkHWEFzQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-vtp2bAQmodKcwfsHvk2txiwsqkHWEFzQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.917,"prompt_per_token_ms":2.917,"prompt_per_second":342.8179636612959,"predicted_n":6,"predicted_ms":107.871,"predicted_per_token_ms":21.574199999999998,"predicted_per_second":46.351660780005744}}

        data: [DONE]

- stopcheck:
    cells: [inside-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Done. **END** and then some more"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-qzJygsja3lU0GNvnhqKRSx1klGvdAJ7J","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":88.835,"prompt_per_token_ms":0.27674454828660433,"prompt_per_second":3613.4406483930884,"predicted_n":7,"predicted_ms":25.473,"predicted_per_token_ms":4.2455,"predicted_per_second":235.54351666470382}}'
- stopcheck:
    cells: [inside-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Done. **"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-c0ejYth8OXltNQ2OgYPLnK61y75XdUDR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.829,"prompt_per_token_ms":3.829,"prompt_per_second":261.1647949856359,"predicted_n":2,"predicted_ms":7.971,"predicted_per_token_ms":7.971,"predicted_per_second":125.45477355413374}}'
- stopcheck:
    cells: [inside-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Done."}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" **END**"}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" some"}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-mBrvjWFCUDM0Qcik8sTJK6WMjOTvAoAK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.748,"prompt_per_token_ms":11.748,"prompt_per_second":85.12087163772557,"predicted_n":7,"predicted_ms":46.578,"predicted_per_token_ms":7.763000000000001,"predicted_per_second":128.8161793121216}}

        data: [DONE]

- stopcheck:
    cells: [inside-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609042,"id":"chatcmpl-RkBSRh05loR23LNjgw2lfKisAjILugt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Done."}}],"created":1798609042,"id":"chatcmpl-RkBSRh05loR23LNjgw2lfKisAjILugt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" **"}}],"created":1798609042,"id":"chatcmpl-RkBSRh05loR23LNjgw2lfKisAjILugt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.017,"prompt_per_token_ms":8.017,"prompt_per_second":124.73493825620557,"predicted_n":2,"predicted_ms":11.312,"predicted_per_token_ms":11.312,"predicted_per_second":88.40169731258841}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609042,"id":"chatcmpl-RkBSRh05loR23LNjgw2lfKisAjILugt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609042,"id":"chatcmpl-RkBSRh05loR23LNjgw2lfKisAjILugt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.017,"prompt_per_token_ms":8.017,"prompt_per_second":124.73493825620557,"predicted_n":2,"predicted_ms":11.312,"predicted_per_token_ms":11.312,"predicted_per_second":88.40169731258841}}

        data: [DONE]

- stopcheck:
    cells: [hidden-by-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Done.\n**END** and then some more"}}],"created":1798609042,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-UglKapxv4rRwuSPba5dhKxwNUfCA2F9Q","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":83.898,"prompt_per_token_ms":0.26218125,"prompt_per_second":3814.155283796992,"predicted_n":8,"predicted_ms":29.403,"predicted_per_token_ms":4.200428571428572,"predicted_per_second":238.07094514165226}}'
- stopcheck:
    cells: [hidden-by-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Done.\n**END** and then some more"}}],"created":1798609043,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-iZ2k1GNE4wZw0noNBNWL6nmC2G70Vz6H","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.676,"prompt_per_token_ms":16.676,"prompt_per_second":59.96641880546894,"predicted_n":8,"predicted_ms":54.512,"predicted_per_token_ms":7.787428571428571,"predicted_per_second":128.41209275022013}}'
- stopcheck:
    cells: [hidden-by-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Done."}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**END**"}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" some"}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609043,"id":"chatcmpl-2lYvIfh8kMTeHVtB4aVrOGltRwh10Oqd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.177,"prompt_per_token_ms":10.177,"prompt_per_second":98.26078412105728,"predicted_n":8,"predicted_ms":72.013,"predicted_per_token_ms":10.287571428571429,"predicted_per_second":97.20467137877883}}

        data: [DONE]

- stopcheck:
    cells: [hidden-by-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Done."}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n**END**"}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" some"}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609043,"id":"chatcmpl-W1kYiW4E4j3PFm1cxfw2Y9Y76DYZim31","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.206,"prompt_per_token_ms":9.206,"prompt_per_second":108.62480990658267,"predicted_n":8,"predicted_ms":67.994,"predicted_per_token_ms":9.71342857142857,"predicted_per_second":102.9502603170868}}

        data: [DONE]

- stopcheck:
    cells: [alternation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"1 < 2 end of the text"}}],"created":1798609043,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ZGti66wvPOrdvdjnbsX6NxMAvplJ36Wc","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":104.431,"prompt_per_token_ms":0.3253302180685358,"prompt_per_second":3073.7999253095345,"predicted_n":8,"predicted_ms":60.887,"predicted_per_token_ms":8.698142857142857,"predicted_per_second":114.96707014633667}}'
- stopcheck:
    cells: [alternation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"1 < 2 end of the text"}}],"created":1798609043,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MZfTu7OZDhPIbHw6b40OaDTIawbTCbBe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.18,"prompt_per_token_ms":10.18,"prompt_per_second":98.23182711198429,"predicted_n":8,"predicted_ms":72.288,"predicted_per_token_ms":10.326857142857142,"predicted_per_second":96.8348826914564}}'
- stopcheck:
    cells: [alternation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 2"}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609043,"id":"chatcmpl-HLK6YoMva5E6DValpI6fynpQrmG8dTWd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.893,"prompt_per_token_ms":15.893,"prompt_per_second":62.92078273453721,"predicted_n":8,"predicted_ms":72.623,"predicted_per_token_ms":10.374714285714287,"predicted_per_second":96.38819657684205}}

        data: [DONE]

- stopcheck:
    cells: [alternation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" < 2"}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609043,"id":"chatcmpl-rt0kDhRBHOF5nYFW3gmHXk13vP0VOL5g","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.381,"prompt_per_token_ms":22.381,"prompt_per_second":44.68075599839149,"predicted_n":8,"predicted_ms":47.518,"predicted_per_token_ms":6.788285714285714,"predicted_per_second":147.31259733153752}}

        data: [DONE]

- stopcheck:
    cells: [dot whole, unbalanced-bracket whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"f(x).* and more"}}],"created":1798609043,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-qrvn2zMTFJq2W8f4jeXsAbs5ghUz2ssi","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":119.12,"prompt_per_token_ms":0.3710903426791277,"prompt_per_second":2694.7615849563463,"predicted_n":9,"predicted_ms":69.626,"predicted_per_token_ms":8.70325,"predicted_per_second":114.89960646884784}}'
- stopcheck:
    cells: [dot whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"f(x)"}}],"created":1798609043,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-d4HsjwGR57tL6NtJ0Kp7gJTVM3Ghi4rf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.459,"prompt_per_token_ms":3.459,"prompt_per_second":289.10089621277825,"predicted_n":5,"predicted_ms":14.32,"predicted_per_token_ms":3.58,"predicted_per_second":279.3296089385475}}'
- stopcheck:
    cells: [dot stream, unbalanced-bracket stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"("}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":")"}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"*"}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609043,"id":"chatcmpl-hgFL1Y4dBF4YQITlKCvm8MDHIc06PQtK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.12,"prompt_per_token_ms":7.12,"prompt_per_second":140.4494382022472,"predicted_n":9,"predicted_ms":21.001,"predicted_per_token_ms":2.625125,"predicted_per_second":380.9342412266082}}

        data: [DONE]

- stopcheck:
    cells: [dot stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609043,"id":"chatcmpl-Xsi5q6ryxhTfzSSQPRAWTggdDnvbmtbP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1798609043,"id":"chatcmpl-Xsi5q6ryxhTfzSSQPRAWTggdDnvbmtbP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"("}}],"created":1798609043,"id":"chatcmpl-Xsi5q6ryxhTfzSSQPRAWTggdDnvbmtbP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609043,"id":"chatcmpl-Xsi5q6ryxhTfzSSQPRAWTggdDnvbmtbP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":")"}}],"created":1798609043,"id":"chatcmpl-Xsi5q6ryxhTfzSSQPRAWTggdDnvbmtbP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609043,"id":"chatcmpl-Xsi5q6ryxhTfzSSQPRAWTggdDnvbmtbP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609043,"id":"chatcmpl-Xsi5q6ryxhTfzSSQPRAWTggdDnvbmtbP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":102.895,"prompt_per_token_ms":0.32054517133956384,"prompt_per_second":3119.685115894845,"predicted_n":5,"predicted_ms":33.677,"predicted_per_token_ms":8.41925,"predicted_per_second":118.7754253644921}}

        data: [DONE]

- stopcheck:
    cells: [unbalanced-bracket whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"f(x"}}],"created":1798609043,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-tifdPm1kX7wlVSaTAQITz7QL5oLt3mjF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.985,"prompt_per_token_ms":6.985,"prompt_per_second":143.16392269148173,"predicted_n":4,"predicted_ms":16.142,"predicted_per_token_ms":5.3806666666666665,"predicted_per_second":185.85057613678603}}'
- stopcheck:
    cells: [unbalanced-bracket stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609043,"id":"chatcmpl-73ruysSp1TOCFSTKGpy4xrssq0HAihuS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1798609043,"id":"chatcmpl-73ruysSp1TOCFSTKGpy4xrssq0HAihuS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"("}}],"created":1798609043,"id":"chatcmpl-73ruysSp1TOCFSTKGpy4xrssq0HAihuS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609043,"id":"chatcmpl-73ruysSp1TOCFSTKGpy4xrssq0HAihuS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609043,"id":"chatcmpl-73ruysSp1TOCFSTKGpy4xrssq0HAihuS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609043,"id":"chatcmpl-73ruysSp1TOCFSTKGpy4xrssq0HAihuS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":102.729,"prompt_per_token_ms":102.729,"prompt_per_second":9.734349599431514,"predicted_n":4,"predicted_ms":27.458,"predicted_per_token_ms":9.152666666666667,"predicted_per_second":109.2577755116906}}

        data: [DONE]

- stopcheck:
    cells: [backslash-n whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\ntwo\\nthree tail"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-OwOhAOjE2VLuuyRlDDh3O9LMkR1ZOQQt","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":116.023,"prompt_per_token_ms":0.3614423676012461,"prompt_per_second":2766.6928109081823,"predicted_n":7,"predicted_ms":131.319,"predicted_per_token_ms":21.886499999999998,"predicted_per_second":45.69026568889499}}'
- stopcheck:
    cells: [backslash-n whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\ntwo"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-NxqY4KwXQddeGAep4arpn0ggGOotO4s4","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.959,"prompt_per_token_ms":7.959,"prompt_per_second":125.64392511622064,"predicted_n":4,"predicted_ms":15.692,"predicted_per_token_ms":5.230666666666667,"predicted_per_second":191.1802192199847}}'
- stopcheck:
    cells: [backslash-n stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\\n"}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"three"}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609044,"id":"chatcmpl-5pGyoRXt1ZgQ6rAGHh3yp0Ov6ZZr6hG3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.609,"prompt_per_token_ms":10.609,"prompt_per_second":94.25959091337543,"predicted_n":7,"predicted_ms":52.04,"predicted_per_token_ms":8.673333333333334,"predicted_per_second":115.29592621060723}}

        data: [DONE]

- stopcheck:
    cells: [backslash-n stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-FDtTvcjuSmhyXcbH5AES68jPyVyYObZd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609044,"id":"chatcmpl-FDtTvcjuSmhyXcbH5AES68jPyVyYObZd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609044,"id":"chatcmpl-FDtTvcjuSmhyXcbH5AES68jPyVyYObZd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609044,"id":"chatcmpl-FDtTvcjuSmhyXcbH5AES68jPyVyYObZd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609044,"id":"chatcmpl-FDtTvcjuSmhyXcbH5AES68jPyVyYObZd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609044,"id":"chatcmpl-FDtTvcjuSmhyXcbH5AES68jPyVyYObZd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":99.827,"prompt_per_token_ms":99.827,"prompt_per_second":10.0173299808669,"predicted_n":4,"predicted_ms":27.969,"predicted_per_token_ms":9.323,"predicted_per_second":107.26161106939827}}

        data: [DONE]

- stopcheck:
    cells: [quotes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"END,\"END\" of it"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-8oidFFxIe3AWCvAUH6WEaThSpB2yevoO","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":103.099,"prompt_per_token_ms":0.32118068535825545,"prompt_per_second":3113.5122552110106,"predicted_n":6,"predicted_ms":28.155,"predicted_per_token_ms":5.631,"predicted_per_second":177.58835020422657}}'
- stopcheck:
    cells: [quotes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"END,"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LEJzLEzQKRsIxD0crAb33PxKcSbuZdvg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.545,"prompt_per_token_ms":6.545,"prompt_per_second":152.78838808250572,"predicted_n":3,"predicted_ms":16.318,"predicted_per_token_ms":8.159,"predicted_per_second":122.56403971074886}}'
- stopcheck:
    cells: [quotes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"END\""}}],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609044,"id":"chatcmpl-0AfnNJW7RuH07EmehSaHKSAYtR3i9LXr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.088,"prompt_per_token_ms":1.088,"prompt_per_second":919.1176470588234,"predicted_n":6,"predicted_ms":23.616,"predicted_per_token_ms":4.7232,"predicted_per_second":211.7208672086721}}

        data: [DONE]

- stopcheck:
    cells: [quotes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-8a2l6a4TPeKFJljjKW0MaTj7MMdsTdmP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609044,"id":"chatcmpl-8a2l6a4TPeKFJljjKW0MaTj7MMdsTdmP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609044,"id":"chatcmpl-8a2l6a4TPeKFJljjKW0MaTj7MMdsTdmP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609044,"id":"chatcmpl-8a2l6a4TPeKFJljjKW0MaTj7MMdsTdmP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609044,"id":"chatcmpl-8a2l6a4TPeKFJljjKW0MaTj7MMdsTdmP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.596,"prompt_per_token_ms":15.596,"prompt_per_second":64.11900487304437,"predicted_n":3,"predicted_ms":21.019,"predicted_per_token_ms":10.5095,"predicted_per_second":95.1520053285123}}

        data: [DONE]

- stopcheck:
    cells: [comma whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"b a;a,b and more"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-NnDhwdc1TSPz9It88yvCXz4iPzkGzeCM","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":99.989,"prompt_per_token_ms":0.31149221183800624,"prompt_per_second":3210.3531388452725,"predicted_n":7,"predicted_ms":43.725,"predicted_per_token_ms":7.2875000000000005,"predicted_per_second":137.221269296741}}'
- stopcheck:
    cells: [comma whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"b a;"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ofqS8tegl8b4pDLouyeGYbAGjYukLqjC","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":96.753,"prompt_per_token_ms":96.753,"prompt_per_second":10.335596829038893,"predicted_n":4,"predicted_ms":21.278,"predicted_per_token_ms":7.092666666666666,"predicted_per_second":140.99069461415547}}'
- stopcheck:
    cells: [comma stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a,b"}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609044,"id":"chatcmpl-cbE2kx9swqokJSUuFn3VkOIGFQDpVNCR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.305,"prompt_per_token_ms":4.305,"prompt_per_second":232.28803716608596,"predicted_n":7,"predicted_ms":31.906,"predicted_per_token_ms":5.317666666666667,"predicted_per_second":188.05240393656365}}

        data: [DONE]

- stopcheck:
    cells: [comma stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-FY9Qufm3O7IvnKq38TPOMpjPqegyVfnV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609044,"id":"chatcmpl-FY9Qufm3O7IvnKq38TPOMpjPqegyVfnV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a;"}}],"created":1798609044,"id":"chatcmpl-FY9Qufm3O7IvnKq38TPOMpjPqegyVfnV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609044,"id":"chatcmpl-FY9Qufm3O7IvnKq38TPOMpjPqegyVfnV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609044,"id":"chatcmpl-FY9Qufm3O7IvnKq38TPOMpjPqegyVfnV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.005,"prompt_per_token_ms":1.005,"prompt_per_second":995.0248756218906,"predicted_n":4,"predicted_ms":18.846,"predicted_per_token_ms":6.282,"predicted_per_second":159.1849729385546}}

        data: [DONE]

- stopcheck:
    cells: [html whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<&>;<&amp;> and more"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-MNkDD7t6BP8WIF9YuPiSXKlX5iED4ATU","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":96.848,"prompt_per_token_ms":0.3017071651090343,"prompt_per_second":3314.4721625640177,"predicted_n":6,"predicted_ms":23.726,"predicted_per_token_ms":4.7452,"predicted_per_second":210.73927337098542}}'
- stopcheck:
    cells: [html whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<&>;"}}],"created":1798609044,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-QEr3BmSjyjWEjEgwbkZyBszVyedD2UD0","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.003,"prompt_per_token_ms":1.003,"prompt_per_second":997.0089730807579,"predicted_n":3,"predicted_ms":1.062,"predicted_per_token_ms":0.531,"predicted_per_second":1883.2391713747645}}'
- stopcheck:
    cells: [html stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<&>"}}],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<&amp;>"}}],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609044,"id":"chatcmpl-iio2WQnwxekORR4fuAIMbAZaUJ0mhaae","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.815,"prompt_per_token_ms":1.815,"prompt_per_second":550.9641873278237,"predicted_n":6,"predicted_ms":21.955,"predicted_per_token_ms":4.391,"predicted_per_second":227.73855613755413}}

        data: [DONE]

- stopcheck:
    cells: [html stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609044,"id":"chatcmpl-I120U7aCDPdTInEA6KHDSUc9S6JiWCi5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<&>"}}],"created":1798609044,"id":"chatcmpl-I120U7aCDPdTInEA6KHDSUc9S6JiWCi5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798609044,"id":"chatcmpl-I120U7aCDPdTInEA6KHDSUc9S6JiWCi5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-I120U7aCDPdTInEA6KHDSUc9S6JiWCi5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-I120U7aCDPdTInEA6KHDSUc9S6JiWCi5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.755,"prompt_per_token_ms":3.755,"prompt_per_second":266.3115845539281,"predicted_n":3,"predicted_ms":18.24,"predicted_per_token_ms":9.12,"predicted_per_second":109.64912280701755}}

        data: [DONE]

- stopcheck:
    cells: [percent whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b;a%20b and more"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-olr7pWSyEWAwcJY1WYjiTBnE8WGJNVcX","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":117.415,"prompt_per_token_ms":0.36577881619937697,"prompt_per_second":2733.8926031597325,"predicted_n":6,"predicted_ms":30.315,"predicted_per_token_ms":6.063000000000001,"predicted_per_second":164.9348507339601}}'
- stopcheck:
    cells: [percent whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b;"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-XfG0GrQExfFwVUqfqp2WtjS7g7EXzBv6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":106.639,"prompt_per_token_ms":106.639,"prompt_per_second":9.377432271495419,"predicted_n":3,"predicted_ms":15.386,"predicted_per_token_ms":7.693,"predicted_per_second":129.98830105290526}}'
- stopcheck:
    cells: [percent stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a b"}}],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a%20b"}}],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-Qs3tgzKx4I1nRWkyjH7bRXoYqTufTx4a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.403,"prompt_per_token_ms":3.403,"prompt_per_second":293.8583602703497,"predicted_n":6,"predicted_ms":24.014,"predicted_per_token_ms":4.8027999999999995,"predicted_per_second":208.21187640543016}}

        data: [DONE]

- stopcheck:
    cells: [percent stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609045,"id":"chatcmpl-K2QVBgJstqnrG7lD5V5mJSZctcJWcuUx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a b"}}],"created":1798609045,"id":"chatcmpl-K2QVBgJstqnrG7lD5V5mJSZctcJWcuUx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798609045,"id":"chatcmpl-K2QVBgJstqnrG7lD5V5mJSZctcJWcuUx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-K2QVBgJstqnrG7lD5V5mJSZctcJWcuUx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-K2QVBgJstqnrG7lD5V5mJSZctcJWcuUx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.778,"prompt_per_token_ms":7.778,"prompt_per_second":128.5677552069941,"predicted_n":3,"predicted_ms":19.423,"predicted_per_token_ms":9.7115,"predicted_per_second":102.9707048344746}}

        data: [DONE]

- stopcheck:
    cells: [template-braces whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one;{{x}} and more"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-6dp0fRDKNghgWa3r8snlvKOS9xrQqtVU","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":106.718,"prompt_per_token_ms":0.33245482866043613,"prompt_per_second":3007.927434921944,"predicted_n":6,"predicted_ms":21.855,"predicted_per_token_ms":4.371,"predicted_per_second":228.78059940517045}}'
- stopcheck:
    cells: [template-braces whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one;"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MSmhnF9tJCCYlV6rcancQn2uK1rjKku8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.827,"prompt_per_token_ms":7.827,"prompt_per_second":127.76287210936502,"predicted_n":3,"predicted_ms":19.015,"predicted_per_token_ms":9.5075,"predicted_per_second":105.1801209571391}}'
- stopcheck:
    cells: [template-braces stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{{x}}"}}],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-LH4BLXaJkE7EDmJVlH24v75adzA6mcr7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.166,"prompt_per_token_ms":9.166,"prompt_per_second":109.09884355225834,"predicted_n":6,"predicted_ms":130.767,"predicted_per_token_ms":26.153399999999998,"predicted_per_second":38.2359463779088}}

        data: [DONE]

- stopcheck:
    cells: [template-braces stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609045,"id":"chatcmpl-seSBEgD4kFfGvXawO1JTAmDtzWAQfmMj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609045,"id":"chatcmpl-seSBEgD4kFfGvXawO1JTAmDtzWAQfmMj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";"}}],"created":1798609045,"id":"chatcmpl-seSBEgD4kFfGvXawO1JTAmDtzWAQfmMj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-seSBEgD4kFfGvXawO1JTAmDtzWAQfmMj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-seSBEgD4kFfGvXawO1JTAmDtzWAQfmMj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.935,"prompt_per_token_ms":7.935,"prompt_per_second":126.0239445494644,"predicted_n":3,"predicted_ms":15.968,"predicted_per_token_ms":7.984,"predicted_per_second":125.25050100200401}}

        data: [DONE]

- stopcheck:
    cells: [looks-like-json whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"it is:null and more"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7eiW5cgFt8kURoSqK0EURTWXtLAmuUcW","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":124.481,"prompt_per_token_ms":0.38779127725856694,"prompt_per_second":2578.7067905945487,"predicted_n":7,"predicted_ms":38.72,"predicted_per_token_ms":6.453333333333333,"predicted_per_second":154.95867768595042}}'
- stopcheck:
    cells: [looks-like-json whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"it is:"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pDmAEe5mzNNyH70kQbYaSJyCoiy3WEg9","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.647,"prompt_per_token_ms":5.647,"prompt_per_second":177.08517797060387,"predicted_n":4,"predicted_ms":156.062,"predicted_per_token_ms":52.02066666666667,"predicted_per_second":19.223129269136624}}'
- stopcheck:
    cells: [looks-like-json stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"it"}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"null"}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-vYiKxZD9DdcxrBPqLzR9dAz4rnyz8XcB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.554,"prompt_per_token_ms":15.554,"prompt_per_second":64.29214350006428,"predicted_n":7,"predicted_ms":33.957,"predicted_per_token_ms":5.6595,"predicted_per_second":176.69405424507465}}

        data: [DONE]

- stopcheck:
    cells: [looks-like-json stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609045,"id":"chatcmpl-5BsY18bm9zllg0i1sKwnqQDYbYe7st6U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"it"}}],"created":1798609045,"id":"chatcmpl-5BsY18bm9zllg0i1sKwnqQDYbYe7st6U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609045,"id":"chatcmpl-5BsY18bm9zllg0i1sKwnqQDYbYe7st6U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798609045,"id":"chatcmpl-5BsY18bm9zllg0i1sKwnqQDYbYe7st6U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-5BsY18bm9zllg0i1sKwnqQDYbYe7st6U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-5BsY18bm9zllg0i1sKwnqQDYbYe7st6U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.106,"prompt_per_token_ms":1.106,"prompt_per_second":904.1591320072332,"predicted_n":4,"predicted_ms":45.661,"predicted_per_token_ms":15.220333333333334,"predicted_per_second":65.70158340816013}}

        data: [DONE]

- stopcheck:
    cells: [nul-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a,a\u0000b tail"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-k8bN3dG0XhUWIEubkg6FUvFMaOHY52PH","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":136.448,"prompt_per_token_ms":0.42507165109034273,"prompt_per_second":2352.5445590994373,"predicted_n":5,"predicted_ms":27.456,"predicted_per_token_ms":6.864,"predicted_per_second":145.6876456876457}}'
- stopcheck:
    cells: [nul-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a,"}}],"created":1798609045,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-UFcgcQnQnSwRzHP8DKiZrK7nrAJiE9Tv","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.152,"prompt_per_token_ms":9.152,"prompt_per_second":109.26573426573428,"predicted_n":3,"predicted_ms":15.494,"predicted_per_token_ms":7.747,"predicted_per_second":129.08222537756552}}'
- stopcheck:
    cells: [nul-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609045,"id":"chatcmpl-QVmzcqqhoUHBcRCXTP0kdYaPKXIvG12o","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609045,"id":"chatcmpl-QVmzcqqhoUHBcRCXTP0kdYaPKXIvG12o","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609045,"id":"chatcmpl-QVmzcqqhoUHBcRCXTP0kdYaPKXIvG12o","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a\u0000b"}}],"created":1798609045,"id":"chatcmpl-QVmzcqqhoUHBcRCXTP0kdYaPKXIvG12o","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609045,"id":"chatcmpl-QVmzcqqhoUHBcRCXTP0kdYaPKXIvG12o","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609045,"id":"chatcmpl-QVmzcqqhoUHBcRCXTP0kdYaPKXIvG12o","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609045,"id":"chatcmpl-QVmzcqqhoUHBcRCXTP0kdYaPKXIvG12o","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.616,"prompt_per_token_ms":18.616,"prompt_per_second":53.71723248818221,"predicted_n":5,"predicted_ms":29.054,"predicted_per_token_ms":7.2635,"predicted_per_second":137.67467474358094}}

        data: [DONE]

- stopcheck:
    cells: [nul-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-i7ICI4vhmkbdYJhWoF2eeEsNFqZSEm4C","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a,"}}],"created":1798609046,"id":"chatcmpl-i7ICI4vhmkbdYJhWoF2eeEsNFqZSEm4C","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609046,"id":"chatcmpl-i7ICI4vhmkbdYJhWoF2eeEsNFqZSEm4C","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609046,"id":"chatcmpl-i7ICI4vhmkbdYJhWoF2eeEsNFqZSEm4C","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":129.644,"prompt_per_token_ms":129.644,"prompt_per_second":7.713430625404955,"predicted_n":3,"predicted_ms":8.031,"predicted_per_token_ms":4.0155,"predicted_per_second":249.03498941601293}}

        data: [DONE]

- stopcheck:
    cells: [in-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there my friend"}}],"created":1798609046,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-VYwtgSMmuNS7tLzWrGG6WRBXXe44YwJG","timings":{"cache_n":17,"prompt_n":353,"prompt_ms":129.609,"prompt_per_token_ms":0.3671643059490085,"prompt_per_second":2723.576294856067,"predicted_n":5,"predicted_ms":21.041,"predicted_per_token_ms":5.26025,"predicted_per_second":190.1050330307495}}'
- stopcheck:
    cells: [in-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there my friend"}}],"created":1798609046,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375,"prompt_tokens_details":{"cached_tokens":369}},"id":"chatcmpl-hUosAqKqt6bsmQlvuYkzj5CfdoU4OARd","timings":{"cache_n":369,"prompt_n":1,"prompt_ms":7.823,"prompt_per_token_ms":7.823,"prompt_per_second":127.82819890067748,"predicted_n":5,"predicted_ms":23.929,"predicted_per_token_ms":5.98225,"predicted_per_second":167.16118517280287}}'
- stopcheck:
    cells: [in-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-denxE5qzx1z7aOVnGQ63hRBc1ORU3xsn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609046,"id":"chatcmpl-denxE5qzx1z7aOVnGQ63hRBc1ORU3xsn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609046,"id":"chatcmpl-denxE5qzx1z7aOVnGQ63hRBc1ORU3xsn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798609046,"id":"chatcmpl-denxE5qzx1z7aOVnGQ63hRBc1ORU3xsn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend"}}],"created":1798609046,"id":"chatcmpl-denxE5qzx1z7aOVnGQ63hRBc1ORU3xsn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609046,"id":"chatcmpl-denxE5qzx1z7aOVnGQ63hRBc1ORU3xsn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609046,"id":"chatcmpl-denxE5qzx1z7aOVnGQ63hRBc1ORU3xsn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375,"prompt_tokens_details":{"cached_tokens":369}},"timings":{"cache_n":369,"prompt_n":1,"prompt_ms":7.73,"prompt_per_token_ms":7.73,"prompt_per_second":129.36610608020698,"predicted_n":5,"predicted_ms":30.507,"predicted_per_token_ms":7.62675,"predicted_per_second":131.11744845445307}}

        data: [DONE]

- stopcheck:
    cells: [in-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-h2fcxStnaRk3eRUngCasxqURNbJj9acA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609046,"id":"chatcmpl-h2fcxStnaRk3eRUngCasxqURNbJj9acA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609046,"id":"chatcmpl-h2fcxStnaRk3eRUngCasxqURNbJj9acA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798609046,"id":"chatcmpl-h2fcxStnaRk3eRUngCasxqURNbJj9acA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend"}}],"created":1798609046,"id":"chatcmpl-h2fcxStnaRk3eRUngCasxqURNbJj9acA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609046,"id":"chatcmpl-h2fcxStnaRk3eRUngCasxqURNbJj9acA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609046,"id":"chatcmpl-h2fcxStnaRk3eRUngCasxqURNbJj9acA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":370,"total_tokens":375,"prompt_tokens_details":{"cached_tokens":369}},"timings":{"cache_n":369,"prompt_n":1,"prompt_ms":5.397,"prompt_per_token_ms":5.397,"prompt_per_second":185.2881230313137,"predicted_n":5,"predicted_ms":23.866,"predicted_per_token_ms":5.9665,"predicted_per_second":167.60244699572613}}

        data: [DONE]

- stopcheck:
    cells: [straddles-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there my friend"}}],"created":1798609046,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-tbr1Rjva8LLcF5ozo1fpnkTM2RWoZJJl","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":92.377,"prompt_per_token_ms":0.28777881619937695,"prompt_per_second":3474.890936055512,"predicted_n":5,"predicted_ms":26.335,"predicted_per_token_ms":6.58375,"predicted_per_second":151.88912094171255}}'
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there my friend"}}],"created":1798609046,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LVlpqWBDdChylzQGWyZIl3wVBvVQHnOF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.536,"prompt_per_token_ms":9.536,"prompt_per_second":104.86577181208054,"predicted_n":5,"predicted_ms":27.95,"predicted_per_token_ms":6.9875,"predicted_per_second":143.11270125223615}}'
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-GWUfbCUuo25GUfYs3sfZXRXSras8qjbY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609046,"id":"chatcmpl-GWUfbCUuo25GUfYs3sfZXRXSras8qjbY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609046,"id":"chatcmpl-GWUfbCUuo25GUfYs3sfZXRXSras8qjbY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798609046,"id":"chatcmpl-GWUfbCUuo25GUfYs3sfZXRXSras8qjbY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend"}}],"created":1798609046,"id":"chatcmpl-GWUfbCUuo25GUfYs3sfZXRXSras8qjbY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609046,"id":"chatcmpl-GWUfbCUuo25GUfYs3sfZXRXSras8qjbY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609046,"id":"chatcmpl-GWUfbCUuo25GUfYs3sfZXRXSras8qjbY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.533,"prompt_per_token_ms":7.533,"prompt_per_second":132.74923669188902,"predicted_n":5,"predicted_ms":20.348,"predicted_per_token_ms":5.087,"predicted_per_second":196.57951641438964}}

        data: [DONE]

- stopcheck:
    cells: [straddles-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609046,"id":"chatcmpl-3B2tWRUZ3DQad7ktQUgenRKYujiIP9TD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609046,"id":"chatcmpl-3B2tWRUZ3DQad7ktQUgenRKYujiIP9TD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609046,"id":"chatcmpl-3B2tWRUZ3DQad7ktQUgenRKYujiIP9TD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798609046,"id":"chatcmpl-3B2tWRUZ3DQad7ktQUgenRKYujiIP9TD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend"}}],"created":1798609046,"id":"chatcmpl-3B2tWRUZ3DQad7ktQUgenRKYujiIP9TD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609046,"id":"chatcmpl-3B2tWRUZ3DQad7ktQUgenRKYujiIP9TD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609046,"id":"chatcmpl-3B2tWRUZ3DQad7ktQUgenRKYujiIP9TD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.791,"prompt_per_token_ms":11.791,"prompt_per_second":84.81044864727335,"predicted_n":5,"predicted_ms":31.988,"predicted_per_token_ms":7.997,"predicted_per_second":125.04689258471927}}

        data: [DONE]

...
