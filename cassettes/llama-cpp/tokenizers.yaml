# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:32:26Z', release: 2}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:10:14Z', release: 3}
  exchanges: 72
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
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', stop-ignored]
    match-ends-beside-half-a-character whole split-match:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, split-match, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"6120e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole inside-token:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, inside-token, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole non-ascii:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, non-ascii, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"204443"},{"bytes":"42"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole other-tokens:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, other-tokens, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole stop-text:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - [CB]
      varies: [match-ends-beside-half-a-character whole, stop-text, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"43"},{"bytes":"424847"},{"bytes":"44"},{"bytes":"426f66"},{"bytes":"426974"}],"stop":["CB"]}']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', stop-ignored]
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-text-before-fallback-byte stream at-limit:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, at-limit, stream, '{"id":"held-text-before-fallback-byte","emits":["one"," E",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," of"],"stop":["END"]}']
    held-text-before-fallback-byte stream non-ascii:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, non-ascii, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2045"},{"bytes":"43"},{"bytes":"41"},{"bytes":"42"},{"bytes":"206f66"}],"stop":["END"],"max_tokens":3}']
    held-text-before-fallback-byte stream stop-text:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [BCA]
      varies: [held-text-before-fallback-byte stream, stop-text, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2042"},{"bytes":"49"},{"bytes":"47"},{"bytes":"48"},{"bytes":"206f66"}],"stop":["BCA"],"max_tokens":3}']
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273990,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-FSfacE1h3KwxLFGSkIHl0XeBZqKxahZR","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":398.541,"prompt_per_token_ms":1.2415607476635513,"prompt_per_second":805.4378345013436,"predicted_n":5,"predicted_ms":136.759,"predicted_per_token_ms":27.351799999999997,"predicted_per_second":36.56066511161971}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one "}}],"created":1798273990,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-t7AEKs43VbXO0grVpUi4TwncSxu5N6GF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.082,"prompt_per_token_ms":3.082,"prompt_per_second":324.46463335496435,"predicted_n":2,"predicted_ms":46.106,"predicted_per_token_ms":23.053,"predicted_per_second":43.37830217325294}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273990,"id":"chatcmpl-9ItKKsqs2PklQmggZg3RmiiHd5VMFCO2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273990,"id":"chatcmpl-9ItKKsqs2PklQmggZg3RmiiHd5VMFCO2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798273990,"id":"chatcmpl-9ItKKsqs2PklQmggZg3RmiiHd5VMFCO2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273990,"id":"chatcmpl-9ItKKsqs2PklQmggZg3RmiiHd5VMFCO2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273990,"id":"chatcmpl-9ItKKsqs2PklQmggZg3RmiiHd5VMFCO2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273990,"id":"chatcmpl-9ItKKsqs2PklQmggZg3RmiiHd5VMFCO2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273990,"id":"chatcmpl-9ItKKsqs2PklQmggZg3RmiiHd5VMFCO2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":47.329,"prompt_per_token_ms":47.329,"prompt_per_second":21.12869488051723,"predicted_n":5,"predicted_ms":116.335,"predicted_per_token_ms":23.267,"predicted_per_second":42.97932694374006}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273991,"id":"chatcmpl-sTj6DZlkRTFaUX1A5fmsbJvgB5ckdpAM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273991,"id":"chatcmpl-sTj6DZlkRTFaUX1A5fmsbJvgB5ckdpAM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273991,"id":"chatcmpl-sTj6DZlkRTFaUX1A5fmsbJvgB5ckdpAM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":25.522,"prompt_per_token_ms":25.522,"prompt_per_second":39.18188229762558,"predicted_n":2,"predicted_ms":64.12,"predicted_per_token_ms":32.06,"predicted_per_second":31.19151590767311}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273991,"id":"chatcmpl-sTj6DZlkRTFaUX1A5fmsbJvgB5ckdpAM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273991,"id":"chatcmpl-sTj6DZlkRTFaUX1A5fmsbJvgB5ckdpAM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":25.522,"prompt_per_token_ms":25.522,"prompt_per_second":39.18188229762558,"predicted_n":2,"predicted_ms":64.12,"predicted_per_token_ms":32.06,"predicted_per_second":31.19151590767311}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273991,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-uCJhz7BQ3yRw5am0IxJiYPAketjiVcJf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":73.73,"prompt_per_token_ms":73.73,"prompt_per_second":13.56300013563,"predicted_n":2,"predicted_ms":27.384,"predicted_per_token_ms":13.692,"predicted_per_second":73.03534910896875}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273991,"id":"chatcmpl-4L8H3j9A32cYzs60t64NgwGFrTwyoINx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273991,"id":"chatcmpl-4L8H3j9A32cYzs60t64NgwGFrTwyoINx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273991,"id":"chatcmpl-4L8H3j9A32cYzs60t64NgwGFrTwyoINx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273991,"id":"chatcmpl-4L8H3j9A32cYzs60t64NgwGFrTwyoINx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":35.004,"prompt_per_token_ms":35.004,"prompt_per_second":28.568163638441323,"predicted_n":2,"predicted_ms":58.752,"predicted_per_token_ms":29.376,"predicted_per_second":34.04139433551198}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-KeWlmg3cTzukCKpP1gIrnk6tPW1DdV0T","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":346.124,"prompt_per_token_ms":1.0816375,"prompt_per_second":924.5241589719291,"predicted_n":6,"predicted_ms":439.035,"predicted_per_token_ms":73.1725,"predicted_per_second":13.666336396870408}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273993,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-d2cAvSNgB9mZwSChT3MToPiRJaru9hAK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":40.219,"prompt_per_token_ms":40.219,"prompt_per_second":24.863870310052462,"predicted_n":3,"predicted_ms":114.224,"predicted_per_token_ms":38.074666666666666,"predicted_per_second":26.26418265863566}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273993,"id":"chatcmpl-P6STvcBAsDk2lk23JvmAb8qNi3l1SAtK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":45.087,"prompt_per_token_ms":45.087,"prompt_per_second":22.17934216071151,"predicted_n":6,"predicted_ms":178.447,"predicted_per_token_ms":29.74116666666667,"predicted_per_second":33.62342880519145}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273993,"id":"chatcmpl-jgh6imGOiNJQoD5V3pnuPcOMQ8QWVkDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273993,"id":"chatcmpl-jgh6imGOiNJQoD5V3pnuPcOMQ8QWVkDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273993,"id":"chatcmpl-jgh6imGOiNJQoD5V3pnuPcOMQ8QWVkDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273993,"id":"chatcmpl-jgh6imGOiNJQoD5V3pnuPcOMQ8QWVkDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":45.846,"prompt_per_token_ms":45.846,"prompt_per_second":21.812153732059507,"predicted_n":3,"predicted_ms":105.978,"predicted_per_token_ms":35.326,"predicted_per_second":28.307761988337205}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-neOeTRhXQZ3aY90P935tTpsgQg9obVn2","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":323.644,"prompt_per_token_ms":0.9927730061349693,"prompt_per_second":1007.2796035149732,"predicted_n":5,"predicted_ms":108.86,"predicted_per_token_ms":21.772,"predicted_per_second":45.930553003858165}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273993,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-66tjZsyRlFPZim4mIx4yKojpknJuusWH","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":40.11,"prompt_per_token_ms":40.11,"prompt_per_second":24.93143854400399,"predicted_n":2,"predicted_ms":41.05,"predicted_per_token_ms":20.525,"predicted_per_second":48.721071863581}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273993,"id":"chatcmpl-sZ7BCGliwFsSTcVIMRUWGtlhw5r2lo4C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273993,"id":"chatcmpl-sZ7BCGliwFsSTcVIMRUWGtlhw5r2lo4C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273993,"id":"chatcmpl-sZ7BCGliwFsSTcVIMRUWGtlhw5r2lo4C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273993,"id":"chatcmpl-sZ7BCGliwFsSTcVIMRUWGtlhw5r2lo4C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273993,"id":"chatcmpl-sZ7BCGliwFsSTcVIMRUWGtlhw5r2lo4C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273993,"id":"chatcmpl-sZ7BCGliwFsSTcVIMRUWGtlhw5r2lo4C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273993,"id":"chatcmpl-sZ7BCGliwFsSTcVIMRUWGtlhw5r2lo4C","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.138,"prompt_per_token_ms":3.138,"prompt_per_second":318.6743148502231,"predicted_n":5,"predicted_ms":79.772,"predicted_per_token_ms":15.954400000000001,"predicted_per_second":62.678634107205525}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273993,"id":"chatcmpl-QiSfJ49YXEZprirIvag45FhyN6ZTaeyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273993,"id":"chatcmpl-QiSfJ49YXEZprirIvag45FhyN6ZTaeyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273993,"id":"chatcmpl-QiSfJ49YXEZprirIvag45FhyN6ZTaeyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273993,"id":"chatcmpl-QiSfJ49YXEZprirIvag45FhyN6ZTaeyW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.043,"prompt_per_token_ms":26.043,"prompt_per_second":38.398034020658145,"predicted_n":2,"predicted_ms":49.275,"predicted_per_token_ms":24.6375,"predicted_per_second":40.58853373921867}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273993,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-qbKOuFSuztn76fGdknz5G6u0i7L2kmgO","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.229,"prompt_per_token_ms":3.229,"prompt_per_second":309.6934035305048,"predicted_n":5,"predicted_ms":197.255,"predicted_per_token_ms":39.451,"predicted_per_second":25.347899926491092}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273993,"id":"chatcmpl-16I8mrWuCtk5zcZH9TAiS87s7YaSDUSi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273993,"id":"chatcmpl-16I8mrWuCtk5zcZH9TAiS87s7YaSDUSi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273993,"id":"chatcmpl-16I8mrWuCtk5zcZH9TAiS87s7YaSDUSi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273994,"id":"chatcmpl-16I8mrWuCtk5zcZH9TAiS87s7YaSDUSi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273994,"id":"chatcmpl-16I8mrWuCtk5zcZH9TAiS87s7YaSDUSi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273994,"id":"chatcmpl-16I8mrWuCtk5zcZH9TAiS87s7YaSDUSi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273994,"id":"chatcmpl-16I8mrWuCtk5zcZH9TAiS87s7YaSDUSi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":44.323,"prompt_per_token_ms":44.323,"prompt_per_second":22.561649707826636,"predicted_n":5,"predicted_ms":163.696,"predicted_per_token_ms":32.7392,"predicted_per_second":30.544423809989247}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273994,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-8ujEB4fGG3O1HPaesC6wRnyjMSwrySEG","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":48.452,"prompt_per_token_ms":48.452,"prompt_per_second":20.63898291092215,"predicted_n":5,"predicted_ms":139.152,"predicted_per_token_ms":27.830399999999997,"predicted_per_second":35.93193055076463}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273994,"id":"chatcmpl-mzrdAGvlscrWMa4xMf3oGRgciM46gwPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273994,"id":"chatcmpl-mzrdAGvlscrWMa4xMf3oGRgciM46gwPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798273994,"id":"chatcmpl-mzrdAGvlscrWMa4xMf3oGRgciM46gwPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273994,"id":"chatcmpl-mzrdAGvlscrWMa4xMf3oGRgciM46gwPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273994,"id":"chatcmpl-mzrdAGvlscrWMa4xMf3oGRgciM46gwPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273994,"id":"chatcmpl-mzrdAGvlscrWMa4xMf3oGRgciM46gwPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273994,"id":"chatcmpl-mzrdAGvlscrWMa4xMf3oGRgciM46gwPR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":29.621,"prompt_per_token_ms":29.621,"prompt_per_second":33.759832551230545,"predicted_n":5,"predicted_ms":323.337,"predicted_per_token_ms":64.6674,"predicted_per_second":15.463742163748659}}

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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"}}],\"created\":1798273994,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":18}},\"id\":\"chatcmpl-vaULzvTdqDjbNi3SNtCfcFYl18jFM8ct\",\"timings\":{\"cache_n\":18,\"prompt_n\":320,\"prompt_ms\":243.463,\"prompt_per_token_ms\":0.760821875,\"prompt_per_second\":1314.3680970003654,\"predicted_n\":8,\"predicted_ms\":139.55,\"predicted_per_token_ms\":17.44375,\"predicted_per_second\":57.3271228950197}}"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273995,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-SiZAXEdzGtE7jC9g7BGg2EowKi3mfUjk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":239.298,"prompt_per_token_ms":239.298,"prompt_per_second":4.178889919681736,"predicted_n":5,"predicted_ms":121.011,"predicted_per_token_ms":24.202199999999998,"predicted_per_second":41.31855781705796}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798273995,\"id\":\"chatcmpl-AkD37ZvURCM2hM4QR6UmODcnvi56KJzc\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"one\"}}],\"created\":1798273995,\"id\":\"chatcmpl-AkD37ZvURCM2hM4QR6UmODcnvi56KJzc\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F9A9\"}}],\"created\":1798273995,\"id\":\"chatcmpl-AkD37ZvURCM2hM4QR6UmODcnvi56KJzc\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" of\"}}],\"created\":1798273995,\"id\":\"chatcmpl-AkD37ZvURCM2hM4QR6UmODcnvi56KJzc\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798273995,\"id\":\"chatcmpl-AkD37ZvURCM2hM4QR6UmODcnvi56KJzc\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798273995,\"id\":\"chatcmpl-AkD37ZvURCM2hM4QR6UmODcnvi56KJzc\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798273995,\"id\":\"chatcmpl-AkD37ZvURCM2hM4QR6UmODcnvi56KJzc\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":27.139,\"prompt_per_token_ms\":27.139,\"prompt_per_second\":36.84734146431335,\"predicted_n\":8,\"predicted_ms\":238.594,\"predicted_per_token_ms\":29.82425,\"predicted_per_second\":33.52976185486643}}\n\ndata: [DONE]\n\n"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273995,"id":"chatcmpl-pSGI6GROwsl1Mu5SLYP9PvxEzvnyzWC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273995,"id":"chatcmpl-pSGI6GROwsl1Mu5SLYP9PvxEzvnyzWC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273995,"id":"chatcmpl-pSGI6GROwsl1Mu5SLYP9PvxEzvnyzWC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273995,"id":"chatcmpl-pSGI6GROwsl1Mu5SLYP9PvxEzvnyzWC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":20.154,"prompt_per_token_ms":20.154,"prompt_per_second":49.61794184777215,"predicted_n":5,"predicted_ms":128.095,"predicted_per_token_ms":25.619,"predicted_per_second":39.033529802100006}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\nUser: of it"}}],"created":1798273995,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-ViBzRoUTR08qSJh0l1SZsG2pszZKiDlw","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":239.575,"prompt_per_token_ms":0.748671875,"prompt_per_second":1335.6986329959304,"predicted_n":7,"predicted_ms":181.766,"predicted_per_token_ms":25.966571428571427,"predicted_per_second":38.5110526721169}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273995,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-BqGpsQv43NTM4c82kyf3O2AgzbsM6Umm","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":34.873,"prompt_per_token_ms":34.873,"prompt_per_second":28.67547959739627,"predicted_n":4,"predicted_ms":111.465,"predicted_per_token_ms":27.86625,"predicted_per_second":35.88570403265599}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273995,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273995,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273995,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"}}],"created":1798273995,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798273995,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273995,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273996,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273996,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273996,"id":"chatcmpl-tdAvP0xy5bvNEXohidfCjSw3cuFb6NCN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":30.909,"prompt_per_token_ms":30.909,"prompt_per_second":32.3530363324598,"predicted_n":7,"predicted_ms":161.289,"predicted_per_token_ms":23.041285714285713,"predicted_per_second":43.40035588291824}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273996,"id":"chatcmpl-xoxOxV6HKIIDHzuVS57F6udEfEnWQZ1I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273996,"id":"chatcmpl-xoxOxV6HKIIDHzuVS57F6udEfEnWQZ1I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273996,"id":"chatcmpl-xoxOxV6HKIIDHzuVS57F6udEfEnWQZ1I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273996,"id":"chatcmpl-xoxOxV6HKIIDHzuVS57F6udEfEnWQZ1I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":35.994,"prompt_per_token_ms":35.994,"prompt_per_second":27.78240817914097,"predicted_n":4,"predicted_ms":86.633,"predicted_per_token_ms":21.65825,"predicted_per_second":46.1717821153602}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798369834,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-86hc7l8GwFhFya0aDpXKPgG0k6vZhs3D","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":96.919,"prompt_per_token_ms":0.3019283489096573,"prompt_per_second":3312.0440780445524,"predicted_n":8,"predicted_ms":45.428,"predicted_per_token_ms":5.6785,"predicted_per_second":176.1028440609316}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798369835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-htkXw5yoM08gYKJGX9ZyQf3EQwg24xQX","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.298,"prompt_per_token_ms":9.298,"prompt_per_second":107.55001075500107,"predicted_n":8,"predicted_ms":60.697,"predicted_per_token_ms":7.587125,"predicted_per_second":131.8022307527555}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798369844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Ha4VpsMDDAbnXWFPpnIEYd6iYNsDUo9n","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":104.004,"prompt_per_token_ms":0.324,"prompt_per_second":3086.41975308642,"predicted_n":7,"predicted_ms":29.78,"predicted_per_token_ms":4.2542857142857144,"predicted_per_second":235.05708529214235}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798369844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-XvwpEi5zQT3rT7cdL9VP5ck6t6Q40rAY","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.561,"prompt_per_token_ms":10.561,"prompt_per_second":94.68800303001609,"predicted_n":7,"predicted_ms":37.788,"predicted_per_token_ms":5.398285714285714,"predicted_per_second":185.2439928019477}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole inside-token, match-ends-beside-half-a-character whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798369845,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-CYwE7kSsr5ScyV9TRxYLOccXHLKowLVv","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":156.639,"prompt_per_token_ms":0.48797196261682246,"prompt_per_second":2049.2980675310746,"predicted_n":9,"predicted_ms":43.944,"predicted_per_token_ms":4.882666666666667,"predicted_per_second":204.80611687602402}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798369845,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-p6zRrDy8juBzvbvZU6UGCHQhA0x9GJhv","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.085,"prompt_per_token_ms":3.085,"prompt_per_second":324.14910858995137,"predicted_n":4,"predicted_ms":27.673,"predicted_per_token_ms":6.91825,"predicted_per_second":144.5452245871427}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a DCB of it"}}],"created":1798369845,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-LMG8lNj9dAL7mVyv7FNee9zu20YqAh1E","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":150.197,"prompt_per_token_ms":0.4708369905956113,"prompt_per_second":2123.877307802419,"predicted_n":8,"predicted_ms":51.732,"predicted_per_token_ms":6.4665,"predicted_per_second":154.64316090620892}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798369845,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VyL4q97nhPbjeyMOcxNfXCahqnLR2H3O","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.982,"prompt_per_token_ms":1.982,"prompt_per_second":504.54086781029264,"predicted_n":4,"predicted_ms":23.397,"predicted_per_token_ms":5.84925,"predicted_per_second":170.96208915672952}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798369846,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4aj6aTUUHS37b8bKVarhK8enKa2uUOSH","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.624,"prompt_per_token_ms":4.624,"prompt_per_second":216.26297577854672,"predicted_n":4,"predicted_ms":22.501,"predicted_per_token_ms":5.62525,"predicted_per_second":177.76987689436024}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,CBHGDBofBit"}}],"created":1798369846,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-e3JUIbOviJIR7IcEhMvsuBCE1SfdaTYH","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":75.006,"prompt_per_token_ms":0.23512852664576803,"prompt_per_second":4252.993093885822,"predicted_n":8,"predicted_ms":37.529,"predicted_per_token_ms":4.691125,"predicted_per_second":213.16848303978256}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798369846,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-csqcnIxKWZdGZhKvpdyWdbpLHbXpkst6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.974,"prompt_per_token_ms":1.974,"prompt_per_second":506.5856129685917,"predicted_n":4,"predicted_ms":17.614,"predicted_per_token_ms":4.4035,"predicted_per_second":227.09208584080844}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ✓"}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369835,"id":"chatcmpl-XvuCuWo1iN0DQ5GizR3VruncjkAl7OVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.279,"prompt_per_token_ms":2.279,"prompt_per_second":438.7889425186485,"predicted_n":8,"predicted_ms":48.745,"predicted_per_token_ms":6.093125,"predicted_per_second":164.11939686121656}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a ✓"}}],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369835,"id":"chatcmpl-Hgc7kbLg5HIkW3rVe1FvqUhxmVQIA8lh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.397,"prompt_per_token_ms":7.397,"prompt_per_second":135.18994186832498,"predicted_n":8,"predicted_ms":60.933,"predicted_per_token_ms":7.616625,"predicted_per_second":131.2917466725748}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798369835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-xqAslXiuOSYVGJuaD1WRBYc3XDl8tFNA","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":109.247,"prompt_per_token_ms":0.341396875,"prompt_per_second":2929.142219008302,"predicted_n":3,"predicted_ms":22.126,"predicted_per_token_ms":7.375333333333334,"predicted_per_second":135.58709210883123}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798369835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vgz3oRir45K2PcObBnSXHvdoEnoP5nOv","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.981,"prompt_per_token_ms":8.981,"prompt_per_second":111.34617525887985,"predicted_n":3,"predicted_ms":22.488,"predicted_per_token_ms":7.4959999999999996,"predicted_per_second":133.40448239060834}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369835,"id":"chatcmpl-Kpp7d0yedkMCCwEoNXCWbAAd6ybhrzrB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369835,"id":"chatcmpl-Kpp7d0yedkMCCwEoNXCWbAAd6ybhrzrB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798369835,"id":"chatcmpl-Kpp7d0yedkMCCwEoNXCWbAAd6ybhrzrB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369835,"id":"chatcmpl-Kpp7d0yedkMCCwEoNXCWbAAd6ybhrzrB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369835,"id":"chatcmpl-Kpp7d0yedkMCCwEoNXCWbAAd6ybhrzrB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.42,"prompt_per_token_ms":8.42,"prompt_per_second":118.76484560570071,"predicted_n":3,"predicted_ms":19.361,"predicted_per_token_ms":6.453666666666667,"predicted_per_second":154.95067403543206}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369835,"id":"chatcmpl-bVB3knelwKdNogEY9cXzq3f5F4KefpeK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369835,"id":"chatcmpl-bVB3knelwKdNogEY9cXzq3f5F4KefpeK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369835,"id":"chatcmpl-bVB3knelwKdNogEY9cXzq3f5F4KefpeK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369835,"id":"chatcmpl-bVB3knelwKdNogEY9cXzq3f5F4KefpeK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.646,"prompt_per_token_ms":11.646,"prompt_per_second":85.8663918942126,"predicted_n":3,"predicted_ms":21.193,"predicted_per_token_ms":7.064333333333334,"predicted_per_second":141.55617420846505}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369835,"id":"chatcmpl-tiMqaFjuFQvP9SE4nBlWeRUIlTM2qkzM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369835,"id":"chatcmpl-tiMqaFjuFQvP9SE4nBlWeRUIlTM2qkzM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798369835,"id":"chatcmpl-tiMqaFjuFQvP9SE4nBlWeRUIlTM2qkzM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369835,"id":"chatcmpl-tiMqaFjuFQvP9SE4nBlWeRUIlTM2qkzM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369835,"id":"chatcmpl-tiMqaFjuFQvP9SE4nBlWeRUIlTM2qkzM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.187,"prompt_per_token_ms":5.187,"prompt_per_second":192.789666473877,"predicted_n":3,"predicted_ms":9.108,"predicted_per_token_ms":3.036,"predicted_per_second":329.3807641633729}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369841,"id":"chatcmpl-VF5aTZkmZUlYv17nYulITptF0NwJG9G6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369841,"id":"chatcmpl-VF5aTZkmZUlYv17nYulITptF0NwJG9G6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798369841,"id":"chatcmpl-VF5aTZkmZUlYv17nYulITptF0NwJG9G6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798369841,"id":"chatcmpl-VF5aTZkmZUlYv17nYulITptF0NwJG9G6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798369841,"id":"chatcmpl-VF5aTZkmZUlYv17nYulITptF0NwJG9G6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369841,"id":"chatcmpl-VF5aTZkmZUlYv17nYulITptF0NwJG9G6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369841,"id":"chatcmpl-VF5aTZkmZUlYv17nYulITptF0NwJG9G6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.648,"prompt_per_token_ms":13.648,"prompt_per_second":73.27080890973036,"predicted_n":7,"predicted_ms":54.256,"predicted_per_token_ms":7.750857142857143,"predicted_per_second":129.01798879386612}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369841,"id":"chatcmpl-qsllUWvIABhv3U52XfilcdG5CJg7VzAs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369841,"id":"chatcmpl-qsllUWvIABhv3U52XfilcdG5CJg7VzAs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E日"}}],"created":1798369841,"id":"chatcmpl-qsllUWvIABhv3U52XfilcdG5CJg7VzAs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798369841,"id":"chatcmpl-qsllUWvIABhv3U52XfilcdG5CJg7VzAs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369841,"id":"chatcmpl-qsllUWvIABhv3U52XfilcdG5CJg7VzAs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369841,"id":"chatcmpl-qsllUWvIABhv3U52XfilcdG5CJg7VzAs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.248,"prompt_per_token_ms":2.248,"prompt_per_second":444.8398576512455,"predicted_n":7,"predicted_ms":42.486,"predicted_per_token_ms":6.069428571428571,"predicted_per_second":164.76015628677683}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369841,"id":"chatcmpl-hYuOlVGL4n4BWYkVJGJvPwVaxI1v75lE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369841,"id":"chatcmpl-hYuOlVGL4n4BWYkVJGJvPwVaxI1v75lE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798369841,"id":"chatcmpl-hYuOlVGL4n4BWYkVJGJvPwVaxI1v75lE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798369841,"id":"chatcmpl-hYuOlVGL4n4BWYkVJGJvPwVaxI1v75lE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369841,"id":"chatcmpl-hYuOlVGL4n4BWYkVJGJvPwVaxI1v75lE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369841,"id":"chatcmpl-hYuOlVGL4n4BWYkVJGJvPwVaxI1v75lE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":112.028,"prompt_per_token_ms":0.3489968847352025,"prompt_per_second":2865.355089798979,"predicted_n":3,"predicted_ms":11.559,"predicted_per_token_ms":3.8529999999999998,"predicted_per_second":259.53802232026993}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369841,"id":"chatcmpl-sAloMO3L3gD4cvczdsbCCJorVEf3vN5m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369841,"id":"chatcmpl-sAloMO3L3gD4cvczdsbCCJorVEf3vN5m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EC"}}],"created":1798369841,"id":"chatcmpl-sAloMO3L3gD4cvczdsbCCJorVEf3vN5m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369841,"id":"chatcmpl-sAloMO3L3gD4cvczdsbCCJorVEf3vN5m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369841,"id":"chatcmpl-sAloMO3L3gD4cvczdsbCCJorVEf3vN5m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.755,"prompt_per_token_ms":6.755,"prompt_per_second":148.03849000740192,"predicted_n":3,"predicted_ms":16.351,"predicted_per_token_ms":5.450333333333333,"predicted_per_second":183.47501681854322}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369842,"id":"chatcmpl-nQJuOfQmztEFPpUcdi3eOQO5m0GwZRDs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369842,"id":"chatcmpl-nQJuOfQmztEFPpUcdi3eOQO5m0GwZRDs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" B"}}],"created":1798369842,"id":"chatcmpl-nQJuOfQmztEFPpUcdi3eOQO5m0GwZRDs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798369842,"id":"chatcmpl-nQJuOfQmztEFPpUcdi3eOQO5m0GwZRDs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369842,"id":"chatcmpl-nQJuOfQmztEFPpUcdi3eOQO5m0GwZRDs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369842,"id":"chatcmpl-nQJuOfQmztEFPpUcdi3eOQO5m0GwZRDs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":69.349,"prompt_per_token_ms":0.21671562500000002,"prompt_per_second":4614.341951578249,"predicted_n":3,"predicted_ms":12.37,"predicted_per_token_ms":4.123333333333333,"predicted_per_second":242.5222312045271}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369842,"id":"chatcmpl-hgCYVw1a2dgQinD2nGs5fnQl1rRbSP3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798369842,"id":"chatcmpl-hgCYVw1a2dgQinD2nGs5fnQl1rRbSP3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" BI"}}],"created":1798369842,"id":"chatcmpl-hgCYVw1a2dgQinD2nGs5fnQl1rRbSP3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369842,"id":"chatcmpl-hgCYVw1a2dgQinD2nGs5fnQl1rRbSP3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369842,"id":"chatcmpl-hgCYVw1a2dgQinD2nGs5fnQl1rRbSP3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.87,"prompt_per_token_ms":7.87,"prompt_per_second":127.06480304955527,"predicted_n":3,"predicted_ms":7.914,"predicted_per_token_ms":2.638,"predicted_per_second":379.07505686125853}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one[INST] of it"}}],"created":1798273998,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-4sNG0OOnwGXCFYxsdEWuZLxRPLi4GKYt","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":357.995,"prompt_per_token_ms":1.118734375,"prompt_per_second":893.8672327825807,"predicted_n":7,"predicted_ms":504.015,"predicted_per_token_ms":72.00214285714286,"predicted_per_second":13.888475541402537}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273999,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-JzvUN2Ww7c25kv17UjZ14g6i3bWF4XT2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":67.392,"prompt_per_token_ms":67.392,"prompt_per_second":14.838556505223172,"predicted_n":4,"predicted_ms":59.871,"predicted_per_token_ms":14.96775,"predicted_per_second":66.81030883065257}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"INST"}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273999,"id":"chatcmpl-wIMHd6tQATQp5kQANt96RrULeEnEPaDd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.276,"prompt_per_token_ms":18.276,"prompt_per_second":54.71656817684395,"predicted_n":7,"predicted_ms":98.147,"predicted_per_token_ms":14.021,"predicted_per_second":71.32158904500392}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273999,"id":"chatcmpl-mcz7ui4OPrWHtWjSrjZSruaKTMaLVUlf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273999,"id":"chatcmpl-mcz7ui4OPrWHtWjSrjZSruaKTMaLVUlf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273999,"id":"chatcmpl-mcz7ui4OPrWHtWjSrjZSruaKTMaLVUlf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273999,"id":"chatcmpl-mcz7ui4OPrWHtWjSrjZSruaKTMaLVUlf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":27.681,"prompt_per_token_ms":27.681,"prompt_per_second":36.1258625049673,"predicted_n":4,"predicted_ms":285.03,"predicted_per_token_ms":71.2575,"predicted_per_second":14.033610497140653}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273998,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-Up5vwOvl5EwRn3SRfPaAOz8R5XUePgqM","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":338.571,"prompt_per_token_ms":1.058034375,"prompt_per_second":945.1488757158763,"predicted_n":6,"predicted_ms":165.246,"predicted_per_token_ms":27.541,"predicted_per_second":36.30950219672488}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273999,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-5sMZBpuVhPlKGK5JbHfK4K3J8O5gDfqi","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":19.752,"prompt_per_token_ms":19.752,"prompt_per_second":50.62778452814905,"predicted_n":3,"predicted_ms":100.957,"predicted_per_token_ms":33.65233333333333,"predicted_per_second":29.71562150222372}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273999,"id":"chatcmpl-ldCGoUw9JUMatcxHgZG0zD6UZcEdhQpJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273999,"id":"chatcmpl-ldCGoUw9JUMatcxHgZG0zD6UZcEdhQpJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273999,"id":"chatcmpl-ldCGoUw9JUMatcxHgZG0zD6UZcEdhQpJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273999,"id":"chatcmpl-ldCGoUw9JUMatcxHgZG0zD6UZcEdhQpJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273999,"id":"chatcmpl-ldCGoUw9JUMatcxHgZG0zD6UZcEdhQpJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273999,"id":"chatcmpl-ldCGoUw9JUMatcxHgZG0zD6UZcEdhQpJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273999,"id":"chatcmpl-ldCGoUw9JUMatcxHgZG0zD6UZcEdhQpJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.133,"prompt_per_token_ms":12.133,"prompt_per_second":82.41984669908514,"predicted_n":6,"predicted_ms":99.068,"predicted_per_token_ms":16.511333333333333,"predicted_per_second":60.56446077441757}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273999,"id":"chatcmpl-xQ5ooRiMm93xndgC983B8PyKp4LLCkYv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273999,"id":"chatcmpl-xQ5ooRiMm93xndgC983B8PyKp4LLCkYv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273999,"id":"chatcmpl-xQ5ooRiMm93xndgC983B8PyKp4LLCkYv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273999,"id":"chatcmpl-xQ5ooRiMm93xndgC983B8PyKp4LLCkYv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.689,"prompt_per_token_ms":8.689,"prompt_per_second":115.08804235239958,"predicted_n":3,"predicted_ms":66.219,"predicted_per_token_ms":22.072999999999997,"predicted_per_second":45.30421782267929}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done.\nNext one"}}],"created":1798369835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-S2kbg1K4jrTBURfZn1PXcuMohQddoVu7","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":130.117,"prompt_per_token_ms":0.40534890965732084,"prompt_per_second":2467.010459816934,"predicted_n":7,"predicted_ms":170.547,"predicted_per_token_ms":24.363857142857142,"predicted_per_second":41.04440418183844}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done"}}],"created":1798369835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-9E7WrcSiRPiUwqdng6ZtqaogCz07Nmgn","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.445,"prompt_per_token_ms":10.445,"prompt_per_second":95.73958831977022,"predicted_n":4,"predicted_ms":9.926,"predicted_per_token_ms":2.4815,"predicted_per_second":402.98206729800523}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369835,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798369835,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798369835,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798369836,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798369836,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Next"}}],"created":1798369836,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798369836,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369836,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369836,"id":"chatcmpl-mHva5kGzyfkeuMiFW1cT3l8YzYUOgiB1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.998,"prompt_per_token_ms":11.998,"prompt_per_second":83.3472245374229,"predicted_n":7,"predicted_ms":109.549,"predicted_per_token_ms":15.649857142857144,"predicted_per_second":63.898346858483414}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369837,"id":"chatcmpl-b381mVVg6fsscFGLs0O5sIUYBLE7vcBk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798369837,"id":"chatcmpl-b381mVVg6fsscFGLs0O5sIUYBLE7vcBk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798369837,"id":"chatcmpl-b381mVVg6fsscFGLs0O5sIUYBLE7vcBk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798369837,"id":"chatcmpl-b381mVVg6fsscFGLs0O5sIUYBLE7vcBk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369837,"id":"chatcmpl-b381mVVg6fsscFGLs0O5sIUYBLE7vcBk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369837,"id":"chatcmpl-b381mVVg6fsscFGLs0O5sIUYBLE7vcBk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.474,"prompt_per_token_ms":26.474,"prompt_per_second":37.77290926947193,"predicted_n":4,"predicted_ms":32.386,"predicted_per_token_ms":8.0965,"predicted_per_second":123.51015871055394}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":578,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":578,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ZmLhlSmXOG4nV6DxpL7228AWo82lpNrm","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":103.494,"prompt_per_token_ms":0.322411214953271,"prompt_per_second":3101.6290799466638,"predicted_n":8,"predicted_ms":74.55,"predicted_per_token_ms":9.31875,"predicted_per_second":107.31052984574112}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"}}],"created":1798369835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-EYvckxVs320MegJWfpw6oq528TjNb992","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.088,"prompt_per_token_ms":2.088,"prompt_per_second":478.9272030651341,"predicted_n":5,"predicted_ms":30.542,"predicted_per_token_ms":6.1084000000000005,"predicted_per_second":163.7089908977801}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0}]},{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-sCHBwwUWEOjyeCLObDAxCPkCmBgldXNa","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":86.745,"prompt_per_token_ms":0.2702336448598131,"prompt_per_second":3700.50146982535,"predicted_n":6,"predicted_ms":17.7,"predicted_per_token_ms":2.9499999999999997,"predicted_per_second":338.98305084745766}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"}}],"created":1798369842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7vNFuPcm9fdOJ1z3IEtu7IYrfwN39S7i","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.701,"prompt_per_token_ms":3.701,"prompt_per_second":270.1972439881113,"predicted_n":3,"predicted_ms":18.801,"predicted_per_token_ms":6.2669999999999995,"predicted_per_second":159.5659805329504}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":85,"token":"U","bytes":[85],"logprob":0.0,"top_logprobs":[{"id":85,"token":"U","bytes":[85],"logprob":0.0}]},{"id":115,"token":"s","bytes":[115],"logprob":0.0,"top_logprobs":[{"id":115,"token":"s","bytes":[115],"logprob":0.0}]},{"id":101,"token":"e","bytes":[101],"logprob":0.0,"top_logprobs":[{"id":101,"token":"e","bytes":[101],"logprob":0.0}]},{"id":114,"token":"r","bytes":[114],"logprob":0.0,"top_logprobs":[{"id":114,"token":"r","bytes":[114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-HeqZHbchXnZUVwVyskyfx8CPFdeQZ0AT","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":96.296,"prompt_per_token_ms":0.29998753894081,"prompt_per_second":3333.4717952978312,"predicted_n":11,"predicted_ms":54.232,"predicted_per_token_ms":4.930181818181818,"predicted_per_second":202.83227614692433}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798369842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-QjtwulUMV4q8gYrV7vYInkx6E73OeVaQ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.296,"prompt_per_token_ms":7.296,"prompt_per_second":137.06140350877192,"predicted_n":8,"predicted_ms":34.819,"predicted_per_token_ms":4.352375,"predicted_per_second":229.75961400384847}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJFBDKFJC Hi again"},"logprobs":{"content":[{"id":572,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0,"top_logprobs":[{"id":572,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0}]},{"id":540,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0,"top_logprobs":[{"id":540,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0}]},{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]},{"id":566,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0,"top_logprobs":[{"id":566,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0}]},{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]},{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7WMxlPZzYwYbIpk3Zna8rTlV4YKweQEQ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":82.415,"prompt_per_token_ms":0.25674454828660437,"prompt_per_second":3894.9220408906144,"predicted_n":8,"predicted_ms":46.194,"predicted_per_token_ms":5.77425,"predicted_per_second":173.182664415292}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJF"}}],"created":1798369842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ilsNpVM7A1HEct7FhK3mQ9fhu6BwAEJV","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.981,"prompt_per_token_ms":1.981,"prompt_per_second":504.79555779909134,"predicted_n":5,"predicted_ms":19.646,"predicted_per_token_ms":3.9292000000000002,"predicted_per_second":254.50473378804844}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"},"logprobs":{"content":[{"id":578,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":578,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":505,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":506,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369836,"id":"chatcmpl-hvdeCHHpKKbxbkZCtn8P5aP2LkMK7Asv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":17.561,"prompt_per_token_ms":17.561,"prompt_per_second":56.94436535504812,"predicted_n":8,"predicted_ms":81.469,"predicted_per_token_ms":10.183625,"predicted_per_second":98.19686015539654}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369837,"id":"chatcmpl-bJVXuC3tPT4zWa1eL4Q49h17aGJXqNHC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798369837,"id":"chatcmpl-bJVXuC3tPT4zWa1eL4Q49h17aGJXqNHC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":543,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798369837,"id":"chatcmpl-bJVXuC3tPT4zWa1eL4Q49h17aGJXqNHC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369837,"id":"chatcmpl-bJVXuC3tPT4zWa1eL4Q49h17aGJXqNHC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369837,"id":"chatcmpl-bJVXuC3tPT4zWa1eL4Q49h17aGJXqNHC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.214,"prompt_per_token_ms":11.214,"prompt_per_second":89.17424647761726,"predicted_n":5,"predicted_ms":55.648,"predicted_per_token_ms":11.1296,"predicted_per_second":89.850488786659}}

        data: [DONE]

...
