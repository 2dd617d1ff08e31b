# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:24:35Z', release: 4, like: cohere}
  exchanges: 10
  cells:
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    logprobs whole 0 split-match:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: logprobs whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}'}
    logprobs whole 0 other-tokens:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: logprobs whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}'}
    logprobs whole 0 stop-text:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [BCA]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: logprobs whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4243"},{"bytes":"41"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["BCA"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}'}
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
interactions:
- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtejd6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwyotvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdasvwydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kotwluggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdttoulggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmiu7eorffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]},{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":522,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":522,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":510,"token":"<|END_RESPONSE|>","bytes":[60,124,69,78,68,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":510,"token":"","bytes":[],"logprob":0.0}]},{"id":509,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":509,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798622679,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2416}},"id":"chatcmpl-HeXZ7AR8gC1xjZXxEcEyOoeQq0VlcjdS","timings":{"cache_n":2416,"prompt_n":478,"prompt_ms":201.687,"prompt_per_token_ms":0.42193933054393307,"prompt_per_second":2370.0089743017647,"predicted_n":9,"predicted_ms":130.641,"predicted_per_token_ms":14.515666666666666,"predicted_per_second":68.89108319746481}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtejd6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwyotvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdasvwydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kotwluggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdttoulggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmiu7eorffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]},{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798622679,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-690qMMUH3WFDaKUDJcR3rN4bCan1shc6","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":16.75,"prompt_per_token_ms":16.75,"prompt_per_second":59.701492537313435,"predicted_n":5,"predicted_ms":67.742,"predicted_per_token_ms":13.5484,"predicted_per_second":73.80945351480618}}'
- stopcheck:
    cells: [logprobs whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtec6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwptvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqda6wydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kdwlugggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdjoulgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi4eorfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]},{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":523,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":523,"token":"END","bytes":[69,78,68],"logprob":0.0}]},{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":510,"token":"<|END_RESPONSE|>","bytes":[60,124,69,78,68,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":510,"token":"","bytes":[],"logprob":0.0}]},{"id":509,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":509,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798622681,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-u67E9oNL2Nicd2SFzP41rDs5yiMgV1zg","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":204.297,"prompt_per_token_ms":0.4265073068893528,"prompt_per_second":2344.625716481397,"predicted_n":8,"predicted_ms":110.733,"predicted_per_token_ms":13.841625,"predicted_per_second":72.24585263652209}}'
- stopcheck:
    cells: [logprobs whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtec6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwptvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqda6wydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kdwlugggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdjoulgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi4eorfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798622681,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-SWwyoJ7N2qyU5BqglIthzhs0cx96Q8TD","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":15.274,"prompt_per_token_ms":15.274,"prompt_per_second":65.470734581642,"predicted_n":4,"predicted_ms":50.627,"predicted_per_token_ms":12.65675,"predicted_per_second":79.00922432694017}}'
- stopcheck:
    cells: [logprobs whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtegkd6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwltotvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdaf2vwydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kkqtwlugggggggggggggggggggggggggggggggggggggggggggggggggggggggefd7otoulgggggggggggggggggggggggggggggggggggggggggggggggggggggggsmiug7eorfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]},{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":510,"token":"<|END_RESPONSE|>","bytes":[60,124,69,78,68,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":510,"token":"","bytes":[],"logprob":0.0}]},{"id":509,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":509,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798622681,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-iNciReeQ56klaLcxOhfmH5GkDeUPXcxS","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":199.568,"prompt_per_token_ms":0.4166346555323591,"prompt_per_second":2400.1843983003287,"predicted_n":10,"predicted_ms":331.831,"predicted_per_token_ms":33.1831,"predicted_per_second":30.135822150432}}'
- stopcheck:
    cells: [logprobs whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtegkd6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwltotvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdaf2vwydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kkqtwlugggggggggggggggggggggggggggggggggggggggggggggggggggggggefd7otoulgggggggggggggggggggggggggggggggggggggggggggggggggggggggsmiug7eorfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]},{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798622681,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-7zZAWJhRtHf6KTqEzFuT6NnZM8kFdZ56","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":17.108,"prompt_per_token_ms":17.108,"prompt_per_second":58.452186111760575,"predicted_n":6,"predicted_ms":305.716,"predicted_per_token_ms":50.952666666666666,"predicted_per_second":19.62605817163642}}'
- stopcheck:
    cells: [logprobs whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtecq6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwnwtvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdai2wydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27ksvwluggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdizoulggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi3keorffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,BCA of it"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]},{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":520,"token":"BC","bytes":[66,67],"logprob":0.0,"top_logprobs":[{"id":520,"token":"BC","bytes":[66,67],"logprob":0.0}]},{"id":65,"token":"A","bytes":[65],"logprob":0.0,"top_logprobs":[{"id":65,"token":"A","bytes":[65],"logprob":0.0}]},{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":510,"token":"<|END_RESPONSE|>","bytes":[60,124,69,78,68,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":510,"token":"","bytes":[],"logprob":0.0}]},{"id":509,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":509,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798622681,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2418}},"id":"chatcmpl-JxmK9tzbjjA6lGEDPkGasA1hNwWal0iP","timings":{"cache_n":2418,"prompt_n":476,"prompt_ms":247.172,"prompt_per_token_ms":0.5192689075630252,"prompt_per_second":1925.7844739695433,"predicted_n":9,"predicted_ms":313.755,"predicted_per_token_ms":34.861666666666665,"predicted_per_second":28.684801835827315}}'
- stopcheck:
    cells: [logprobs whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtecq6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwnwtvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdai2wydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27ksvwluggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdizoulggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmi3keorffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]},{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798622681,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-WeCH3HVyZCIz4JyDUHc9LVPCPOM3LlW0","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":19.427,"prompt_per_token_ms":19.427,"prompt_per_second":51.47475163432337,"predicted_n":5,"predicted_ms":70.22,"predicted_per_token_ms":14.044,"predicted_per_second":71.20478496154942}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtejd6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwyotvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdasvwydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kotwluggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdttoulggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmiu7eorffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":522,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":522,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":499,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":498,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622679,"id":"chatcmpl-4DmvSRqxRfRg7oUdARn1XaHPeoX8ur9i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":16.258,"prompt_per_token_ms":16.258,"prompt_per_second":61.50818058801821,"predicted_n":9,"predicted_ms":110.08,"predicted_per_token_ms":12.231111111111112,"predicted_per_second":81.75872093023256}}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "vtejd6n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpnwyotvaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqdasvwydxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx27kotwluggggggggggggggggggggggggggggggggggggggggggggggggggggggggefdttoulggggggggggggggggggggggggggggggggggggggggggggggggggggggggsmiu7eorffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null},"logprobs":{"content":[{"id":515,"token":"<|START_RESPONSE|>","bytes":[60,124,83,84,65,82,84,95,82,69,83,80,79,78,83,69,124,62],"logprob":0.0,"top_logprobs":[{"id":515,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-1oKpjRLMkAaKdmxT8Zol7Xt3YSNIzAC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":526,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-1oKpjRLMkAaKdmxT8Zol7Xt3YSNIzAC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798622679,"id":"chatcmpl-1oKpjRLMkAaKdmxT8Zol7Xt3YSNIzAC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622679,"id":"chatcmpl-1oKpjRLMkAaKdmxT8Zol7Xt3YSNIzAC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622679,"id":"chatcmpl-1oKpjRLMkAaKdmxT8Zol7Xt3YSNIzAC7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":15.955,"prompt_per_token_ms":15.955,"prompt_per_second":62.676277029144465,"predicted_n":5,"predicted_ms":62.885,"predicted_per_token_ms":12.577,"predicted_per_second":79.51021706289258}}

        data: [DONE]

...
