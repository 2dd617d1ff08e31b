# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-cohere, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:14Z', release: 4, like: cohere}
  exchanges: 8
  cells:
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    first-token whole 0 other-tokens:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: first-token whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"48"},{"bytes":"65"},{"bytes":"6c"},{"bytes":"6c"},{"bytes":"6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":["Hello"]}'}
    first-token whole 0 stop-text:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [ABCCG]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: first-token whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"4142434347"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"204766"},{"bytes":"20746842"},{"bytes":"2074427874"}],"stop":["ABCCG"]}'}
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
interactions:
- stopcheck:
    cells: [first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vtec65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwpt75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqda6wyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kdwmauggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdjoallggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi4e7brffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798621999,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2416}},"id":"chatcmpl-YSPb8Y68kiVD73HGr3EPO3XXoyaaH9mG","timings":{"cache_n":2416,"prompt_n":478,"prompt_ms":229.062,"prompt_per_token_ms":0.4792092050209205,"prompt_per_second":2086.771267167841,"predicted_n":9,"predicted_ms":313.749,"predicted_per_token_ms":34.861000000000004,"predicted_per_second":28.68535039155503}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vtec65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwpt75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqda6wyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kdwmauggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdjoallggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi4e7brffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_RESPONSE|>"}}],"created":1798621999,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":2894,"total_tokens":2896,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-jFV7J7IaM4OpczAx4TsKpqzCs5X6qGKP","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":13.661,"prompt_per_token_ms":13.661,"prompt_per_second":73.20108337603396,"predicted_n":2,"predicted_ms":15.456,"predicted_per_token_ms":7.728,"predicted_per_second":129.39958592132507}}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vg3aavec65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpx3wwawpt75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq6obbta6wyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22tzzokdwmauggggggggggggggggggggggggggggggggggggggggggggggggggggelxkk4djoallggggggggggggggggggggggggggggggggggggggggggggggggggggsc7wwsi4e7brffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798622001,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":2894,"total_tokens":2907,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-5BWubW8yEAysdq8rZbDCJIl9qEhkCEHY","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":363.712,"prompt_per_token_ms":0.7593152400835073,"prompt_per_second":1316.9760689776526,"predicted_n":13,"predicted_ms":268.085,"predicted_per_token_ms":20.621923076923075,"predicted_per_second":48.49208273495347}}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vg3aavec65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpx3wwawpt75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq6obbta6wyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22tzzokdwmauggggggggggggggggggggggggggggggggggggggggggggggggggggelxkk4djoallggggggggggggggggggggggggggggggggggggggggggggggggggggsc7wwsi4e7brffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_RESPONSE|>"}}],"created":1798622002,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-Hg33LDXFtJdVLj1Je0sNMqdhrcxwrw53","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":12.198,"prompt_per_token_ms":12.198,"prompt_per_second":81.98065256599442,"predicted_n":6,"predicted_ms":49.005,"predicted_per_token_ms":8.1675,"predicted_per_second":122.4364860728497}}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vcec4g33zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpfwpxpuaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq4a6hrfdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx24kd5v6uggggggggggggggggggggggggggggggggggggggggggggggggggggggggetdj6uilggggggggggggggggggggggggggggggggggggggggggggggggggggggggszi4owirffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ABCCG,END Gf thB tBxt"}}],"created":1798622001,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-2mMHiRhcj1uaZWj0yhvTF6b3WHNeszSm","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":237.125,"prompt_per_token_ms":0.49504175365344466,"prompt_per_second":2020.0316288877175,"predicted_n":9,"predicted_ms":527.368,"predicted_per_token_ms":58.59644444444445,"predicted_per_second":17.065881888927652}}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ABCCG"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vcec4g33zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpfwpxpuaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq4a6hrfdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx24kd5v6uggggggggggggggggggggggggggggggggggggggggggggggggggggggggetdj6uilggggggggggggggggggggggggggggggggggggggggggggggggggggggggszi4owirffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_RESPONSE|>"}}],"created":1798622001,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":2894,"total_tokens":2896,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-ZxqRv7JlBEh2aNcWQZOrOQlb1vdNdrhZ","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":29.246,"prompt_per_token_ms":29.246,"prompt_per_second":34.192710114203656,"predicted_n":2,"predicted_ms":28.036,"predicted_per_token_ms":14.018,"predicted_per_second":71.3368526180625}}'
- stopcheck:
    cells: [first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vtec65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwpt75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqda6wyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kdwmauggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdjoallggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi4e7brffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621999,"id":"chatcmpl-lMjiTl82SimoyzTLrxN8yaHObQuZqfrw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":14.124,"prompt_per_token_ms":14.124,"prompt_per_second":70.80147267063154,"predicted_n":9,"predicted_ms":121.632,"predicted_per_token_ms":13.514666666666667,"predicted_per_second":73.9936858721389}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vtec65l3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwpt75aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqda6wyedxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kdwmauggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdjoallggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi4e7brffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621999,"id":"chatcmpl-r52YlKnZzotTTeM3oYsejUWtiyCVDpxu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621999,"id":"chatcmpl-r52YlKnZzotTTeM3oYsejUWtiyCVDpxu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621999,"id":"chatcmpl-r52YlKnZzotTTeM3oYsejUWtiyCVDpxu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":2894,"total_tokens":2896,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":15.025,"prompt_per_token_ms":15.025,"prompt_per_second":66.55574043261231,"predicted_n":2,"predicted_ms":15.634,"predicted_per_token_ms":7.817,"predicted_per_second":127.9263144428809}}

        data: [DONE]

...
