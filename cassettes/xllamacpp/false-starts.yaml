# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 40
  cells:
    released whole:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    released stream:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    then-match whole:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    then-match stream:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    restart-on-mismatch whole:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-on-mismatch stream:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-keeps-progress whole:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    restart-keeps-progress stream:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    periodic-stop whole:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    periodic-stop stream:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    run-longer-than-stop whole:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-longer-than-stop stream:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop whole:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop stream:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    new-start-in-same-token whole:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    new-start-in-same-token stream:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held whole:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held stream:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only whole:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only stream:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [released whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello Al! How are you"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-MAGFYFHVJRpuO2e8EZU9gfYxkN6mFcZC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":58.375,"prompt_per_token_ms":0.18185358255451714,"prompt_per_second":5498.929336188437,"predicted_n":7,"predicted_ms":25.373,"predicted_per_token_ms":4.228833333333333,"predicted_per_second":236.47184014503603}}'
- stopcheck:
    cells: [released whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello Al! How are you"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-qxk4fUDTU6g4gpRmAatBTLtlaPsMhhTg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.062,"prompt_per_token_ms":5.062,"prompt_per_second":197.55037534571315,"predicted_n":7,"predicted_ms":11.908,"predicted_per_token_ms":1.9846666666666666,"predicted_per_second":503.8629492777965}}'
- stopcheck:
    cells: [released stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Al"}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-y5vUCH96QMApW8YfQ2qYxnsgLUCtf2fq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.356,"prompt_per_token_ms":7.356,"prompt_per_second":135.94344752582927,"predicted_n":7,"predicted_ms":19.975,"predicted_per_token_ms":3.329166666666667,"predicted_per_second":300.3754693366708}}

        data: [DONE]

- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Al!"}}],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" are"}}],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-cmUiqhjKuszDs3BNtm2p49OH5sn3i6am","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.099,"prompt_per_token_ms":6.099,"prompt_per_second":163.96130513198884,"predicted_n":7,"predicted_ms":8.569,"predicted_per_token_ms":1.4281666666666668,"predicted_per_second":700.198389543704}}

        data: [DONE]

- stopcheck:
    cells: [then-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ENTRY,END tail"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-jZrPsSJrqvNek7deyMCfKk9Qyi3OjFcD","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":68.17,"prompt_per_token_ms":0.21236760124610593,"prompt_per_second":4708.8161948071,"predicted_n":7,"predicted_ms":84.379,"predicted_per_token_ms":14.063166666666667,"predicted_per_second":71.10774007750743}}'
- stopcheck:
    cells: [then-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ENTRY,"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-wViWNn96RBcc88ezgWe6LtQnOJUwwWG7","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.493,"prompt_per_token_ms":1.493,"prompt_per_second":669.7923643670462,"predicted_n":5,"predicted_ms":5.622,"predicted_per_token_ms":1.4055,"predicted_per_second":711.490572749911}}'
- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TRY"}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-xWtIrb58QzJieOAXL2CVxj7AfARFvuM3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.589,"prompt_per_token_ms":10.589,"prompt_per_second":94.43762394938143,"predicted_n":7,"predicted_ms":26.141,"predicted_per_token_ms":4.356833333333333,"predicted_per_second":229.52450174056082}}

        data: [DONE]

- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-6bisQSvzMuhFBZmPo0E4DeY05pEXSgsZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENTRY"}}],"created":1798609038,"id":"chatcmpl-6bisQSvzMuhFBZmPo0E4DeY05pEXSgsZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609038,"id":"chatcmpl-6bisQSvzMuhFBZmPo0E4DeY05pEXSgsZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-6bisQSvzMuhFBZmPo0E4DeY05pEXSgsZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-6bisQSvzMuhFBZmPo0E4DeY05pEXSgsZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.657,"prompt_per_token_ms":3.657,"prompt_per_second":273.4481815695926,"predicted_n":5,"predicted_ms":18.263,"predicted_per_token_ms":4.56575,"predicted_per_second":219.02206647319716}}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xaabc"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-GhkZaql0jOp32VXl0hsvFh7SemAl4w5R","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":59.339,"prompt_per_token_ms":0.18485669781931463,"prompt_per_second":5409.595712769005,"predicted_n":6,"predicted_ms":23.967,"predicted_per_token_ms":4.7934,"predicted_per_second":208.62018608920602}}'
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xa"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-t7GkaOrtcZgY5zYnNhdRJ12m3N4TKpNB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.573,"prompt_per_token_ms":1.573,"prompt_per_second":635.7279084551813,"predicted_n":4,"predicted_ms":2.561,"predicted_per_token_ms":0.8536666666666667,"predicted_per_second":1171.4174150722374}}'
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-JLv1isXeIGY9vA2GdFQezj31dzL7PDoW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.323,"prompt_per_token_ms":5.323,"prompt_per_second":187.86398647379295,"predicted_n":6,"predicted_ms":24.534,"predicted_per_token_ms":4.9068,"predicted_per_second":203.7988098149507}}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-NA1Xutvz1oADA7g7Ff15RN9NCro4qofx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609038,"id":"chatcmpl-NA1Xutvz1oADA7g7Ff15RN9NCro4qofx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-NA1Xutvz1oADA7g7Ff15RN9NCro4qofx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.518,"prompt_per_token_ms":3.518,"prompt_per_second":284.25241614553727,"predicted_n":4,"predicted_ms":9.076,"predicted_per_token_ms":3.0253333333333337,"predicted_per_second":330.5420890260026}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-NA1Xutvz1oADA7g7Ff15RN9NCro4qofx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-NA1Xutvz1oADA7g7Ff15RN9NCro4qofx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.518,"prompt_per_token_ms":3.518,"prompt_per_second":284.25241614553727,"predicted_n":4,"predicted_ms":9.076,"predicted_per_token_ms":3.0253333333333337,"predicted_per_second":330.5420890260026}}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xaaabc"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7Cel1uFTnBba5QlzZsN3EqoVArAtO6cj","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":62.837,"prompt_per_token_ms":0.1957538940809969,"prompt_per_second":5108.45520951032,"predicted_n":7,"predicted_ms":28.833,"predicted_per_token_ms":4.805499999999999,"predicted_per_second":208.09489127041934}}'
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xa"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OkhYZ47sddU8xmQ0OB3PFRujM6mMphQo","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.232,"prompt_per_token_ms":1.232,"prompt_per_second":811.6883116883117,"predicted_n":5,"predicted_ms":11.109,"predicted_per_token_ms":2.77725,"predicted_per_second":360.0684129984697}}'
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-gfkRXeF9XnautiOmsH6LMd7HTwD7az08","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.109,"prompt_per_token_ms":4.109,"prompt_per_second":243.3682161109759,"predicted_n":7,"predicted_ms":96.731,"predicted_per_token_ms":16.12183333333333,"predicted_per_second":62.02768502341546}}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-OgBpRBZIo5B6QSiBZygkoSdidJNvkIGO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609038,"id":"chatcmpl-OgBpRBZIo5B6QSiBZygkoSdidJNvkIGO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-OgBpRBZIo5B6QSiBZygkoSdidJNvkIGO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.153,"prompt_per_token_ms":5.153,"prompt_per_second":194.06171162429655,"predicted_n":5,"predicted_ms":5.965,"predicted_per_token_ms":1.49125,"predicted_per_second":670.5783738474435}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-OgBpRBZIo5B6QSiBZygkoSdidJNvkIGO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-OgBpRBZIo5B6QSiBZygkoSdidJNvkIGO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.153,"prompt_per_token_ms":5.153,"prompt_per_second":194.06171162429655,"predicted_n":5,"predicted_ms":5.965,"predicted_per_token_ms":1.49125,"predicted_per_second":670.5783738474435}}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xabababc tail"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-5ihYeDRnsDe4xnVnDlWCWdeqhhzOQPZP","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":66.682,"prompt_per_token_ms":0.20773208722741435,"prompt_per_second":4813.892804654929,"predicted_n":7,"predicted_ms":30.943,"predicted_per_token_ms":5.157166666666667,"predicted_per_second":193.9049219532689}}'
- stopcheck:
    cells: [periodic-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xab"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-tEnsbWaVEUFhCzIuogHAj35x1etg9w7M","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.306,"prompt_per_token_ms":6.306,"prompt_per_second":158.5791309863622,"predicted_n":5,"predicted_ms":2.677,"predicted_per_token_ms":0.66925,"predicted_per_second":1494.2099364960777}}'
- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ab"}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ab"}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ab"}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"c"}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-Q0lmW0zBWnGVrplOhdXvRkvE6IEL3USe","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.808,"prompt_per_token_ms":3.808,"prompt_per_second":262.60504201680675,"predicted_n":7,"predicted_ms":21.626,"predicted_per_token_ms":3.6043333333333334,"predicted_per_second":277.4438176269305}}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-1GA0azTltAvyEJ9nh1zJo2XHbmQLeKZj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-1GA0azTltAvyEJ9nh1zJo2XHbmQLeKZj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ab"}}],"created":1798609039,"id":"chatcmpl-1GA0azTltAvyEJ9nh1zJo2XHbmQLeKZj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.106,"prompt_per_token_ms":7.106,"prompt_per_second":140.72614691809738,"predicted_n":5,"predicted_ms":16.807,"predicted_per_token_ms":4.20175,"predicted_per_second":237.99607306479444}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-1GA0azTltAvyEJ9nh1zJo2XHbmQLeKZj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-1GA0azTltAvyEJ9nh1zJo2XHbmQLeKZj","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.106,"prompt_per_token_ms":7.106,"prompt_per_second":140.72614691809738,"predicted_n":5,"predicted_ms":16.807,"predicted_per_token_ms":4.20175,"predicted_per_second":237.99607306479444}}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"x##### tail"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-eF8taDLt9GD2PagC7Aw2Fa7VzPCEb0jr","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":60.473,"prompt_per_token_ms":0.188978125,"prompt_per_second":5291.617746763018,"predicted_n":6,"predicted_ms":23.897,"predicted_per_token_ms":4.7794,"predicted_per_second":209.23128426162282}}'
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"x"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4lWv6bukjohHBEn6w3YMTHAB398ph6ak","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.045,"prompt_per_token_ms":7.045,"prompt_per_second":141.94464158978,"predicted_n":3,"predicted_ms":3.022,"predicted_per_token_ms":1.511,"predicted_per_second":661.8133686300464}}'
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"##"}}],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"##"}}],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-RLtjvzCuaS90usfh0PKvnMiDIt5hcgA5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":68.256,"prompt_per_token_ms":68.256,"prompt_per_second":14.650726676043131,"predicted_n":6,"predicted_ms":18.147,"predicted_per_token_ms":3.6293999999999995,"predicted_per_second":275.5276354218328}}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-3RcdNcnDebcF9yX9bMWDdCmllblzSN4d","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-3RcdNcnDebcF9yX9bMWDdCmllblzSN4d","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-3RcdNcnDebcF9yX9bMWDdCmllblzSN4d","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-3RcdNcnDebcF9yX9bMWDdCmllblzSN4d","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.136,"prompt_per_token_ms":1.136,"prompt_per_second":880.2816901408452,"predicted_n":3,"predicted_ms":3.072,"predicted_per_token_ms":1.536,"predicted_per_second":651.0416666666666}}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a## b# c## and more"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-DE7Etl3JRUiB8xprEhcZIUXaJ1HIBltT","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":68.345,"prompt_per_token_ms":0.2129127725856698,"prompt_per_second":4696.759089911478,"predicted_n":9,"predicted_ms":28.4,"predicted_per_token_ms":3.55,"predicted_per_second":281.69014084507046}}'
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a## b# c## and more"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-K2iZegPTH4bWX3FRA1tL6vyFuawAQXx8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.546,"prompt_per_token_ms":2.546,"prompt_per_second":392.77297721916733,"predicted_n":9,"predicted_ms":9.196,"predicted_per_token_ms":1.1495,"predicted_per_second":869.9434536755111}}'
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"##"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"#"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"##"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-H3AdWO8NYBUoqW3Yx01FRPKkA5PpjsHw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.42,"prompt_per_token_ms":8.42,"prompt_per_second":118.76484560570071,"predicted_n":9,"predicted_ms":19.944,"predicted_per_token_ms":2.493,"predicted_per_second":401.1231448054553}}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"## b"}}],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"# c"}}],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"## and"}}],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-DBp5wDcLKcD2mCYfOxh2J9ypfmAJ6Yvl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.299,"prompt_per_token_ms":2.299,"prompt_per_second":434.97172683775557,"predicted_n":9,"predicted_ms":14.949,"predicted_per_token_ms":1.868625,"predicted_per_second":535.1528530336477}}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xEN-END tail"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-Xcxd50xl1VZT3hPlnq71IOrmoEzFtP5K","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":58.637,"prompt_per_token_ms":0.183240625,"prompt_per_second":5457.305114518136,"predicted_n":6,"predicted_ms":21.218,"predicted_per_token_ms":4.2436,"predicted_per_second":235.64897728343857}}'
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xEN-"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-hJO2PxtcnAjGW2brGelyriw2T3XbCW2W","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.957,"prompt_per_token_ms":0.957,"prompt_per_second":1044.932079414838,"predicted_n":4,"predicted_ms":6.347,"predicted_per_token_ms":2.115666666666667,"predicted_per_second":472.6642508271624}}'
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-EN"}}],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-HljD6y1PDCLhEexiFEZzyRVaLTdoTYbV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.213,"prompt_per_token_ms":1.213,"prompt_per_second":824.4023083264633,"predicted_n":6,"predicted_ms":12.029,"predicted_per_token_ms":2.4058,"predicted_per_second":415.6621498046388}}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-Tg7hf8PI7ykppCu3fCk46CHvEC6ivv1z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-Tg7hf8PI7ykppCu3fCk46CHvEC6ivv1z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN-"}}],"created":1798609039,"id":"chatcmpl-Tg7hf8PI7ykppCu3fCk46CHvEC6ivv1z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.697,"prompt_per_token_ms":5.697,"prompt_per_second":175.53098121818502,"predicted_n":4,"predicted_ms":26.129,"predicted_per_token_ms":8.709666666666667,"predicted_per_second":114.81495656167476}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-Tg7hf8PI7ykppCu3fCk46CHvEC6ivv1z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-Tg7hf8PI7ykppCu3fCk46CHvEC6ivv1z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.697,"prompt_per_token_ms":5.697,"prompt_per_second":175.53098121818502,"predicted_n":4,"predicted_ms":26.129,"predicted_per_token_ms":8.709666666666667,"predicted_per_second":114.81495656167476}}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xENT,E"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-lDfzy9vuBJFLz7ugeTHjUSDJDdSOAFpf","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":110.832,"prompt_per_token_ms":0.34527102803738313,"prompt_per_second":2896.275443915115,"predicted_n":6,"predicted_ms":33.173,"predicted_per_token_ms":6.634600000000001,"predicted_per_second":150.72498718837608}}'
- stopcheck:
    cells: [false-start-then-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"xENT,E"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Mz84zAm4r3PHIqLOZTxC0s79eAVzPbD3","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.929,"prompt_per_token_ms":5.929,"prompt_per_second":168.66250632484397,"predicted_n":6,"predicted_ms":124.047,"predicted_per_token_ms":24.8094,"predicted_per_second":40.30730287713528}}'
- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609039,"id":"chatcmpl-Mw78O0CA0mIgYsjIGUhj6UPmOP2Xk4RD","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.196,"prompt_per_token_ms":11.196,"prompt_per_second":89.31761343336906,"predicted_n":6,"predicted_ms":19.871,"predicted_per_token_ms":3.9741999999999997,"predicted_per_second":251.62296814453225}}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-erBhT7GderS1M1vNW47ws7MadsmadCOv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609039,"id":"chatcmpl-erBhT7GderS1M1vNW47ws7MadsmadCOv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENT"}}],"created":1798609040,"id":"chatcmpl-erBhT7GderS1M1vNW47ws7MadsmadCOv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-erBhT7GderS1M1vNW47ws7MadsmadCOv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798609040,"id":"chatcmpl-erBhT7GderS1M1vNW47ws7MadsmadCOv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-erBhT7GderS1M1vNW47ws7MadsmadCOv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-erBhT7GderS1M1vNW47ws7MadsmadCOv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.389,"prompt_per_token_ms":8.389,"prompt_per_second":119.20371915603768,"predicted_n":6,"predicted_ms":43.851,"predicted_per_token_ms":8.770199999999999,"predicted_per_second":114.02248523408817}}

        data: [DONE]

- stopcheck:
    cells: [suffix-only whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"GRAND old house"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-nlTlab4thEqIKwYjKQBgTTlZGJKzUNjc","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":90.581,"prompt_per_token_ms":0.282183800623053,"prompt_per_second":3543.789536437001,"predicted_n":5,"predicted_ms":33.399,"predicted_per_token_ms":8.34975,"predicted_per_second":119.76406479235905}}'
- stopcheck:
    cells: [suffix-only whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"GRAND old house"}}],"created":1798609039,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-iJYQCtDZrbo0wB5J6eOSZdatUuKjjCjv","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.285,"prompt_per_token_ms":1.285,"prompt_per_second":778.2101167315176,"predicted_n":5,"predicted_ms":28.676,"predicted_per_token_ms":7.169,"predicted_per_second":139.48946854512485}}'
- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609039,"id":"chatcmpl-0iEYrFbRamA57LEvBaaY1MEu9Rwhrcrq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"GRA"}}],"created":1798609039,"id":"chatcmpl-0iEYrFbRamA57LEvBaaY1MEu9Rwhrcrq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ND"}}],"created":1798609039,"id":"chatcmpl-0iEYrFbRamA57LEvBaaY1MEu9Rwhrcrq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"}}],"created":1798609040,"id":"chatcmpl-0iEYrFbRamA57LEvBaaY1MEu9Rwhrcrq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" house"}}],"created":1798609040,"id":"chatcmpl-0iEYrFbRamA57LEvBaaY1MEu9Rwhrcrq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-0iEYrFbRamA57LEvBaaY1MEu9Rwhrcrq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-0iEYrFbRamA57LEvBaaY1MEu9Rwhrcrq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.299,"prompt_per_token_ms":8.299,"prompt_per_second":120.49644535486203,"predicted_n":5,"predicted_ms":42.677,"predicted_per_token_ms":10.66925,"predicted_per_second":93.72730041942967}}

        data: [DONE]

- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-q37DRsIdiaozHLxZns9EOHoE8foFGxGu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"GRA"}}],"created":1798609040,"id":"chatcmpl-q37DRsIdiaozHLxZns9EOHoE8foFGxGu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ND"}}],"created":1798609040,"id":"chatcmpl-q37DRsIdiaozHLxZns9EOHoE8foFGxGu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"}}],"created":1798609040,"id":"chatcmpl-q37DRsIdiaozHLxZns9EOHoE8foFGxGu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" house"}}],"created":1798609040,"id":"chatcmpl-q37DRsIdiaozHLxZns9EOHoE8foFGxGu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-q37DRsIdiaozHLxZns9EOHoE8foFGxGu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-q37DRsIdiaozHLxZns9EOHoE8foFGxGu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.105,"prompt_per_token_ms":1.105,"prompt_per_second":904.9773755656108,"predicted_n":5,"predicted_ms":127.286,"predicted_per_token_ms":31.8215,"predicted_per_second":31.425294219317127}}

        data: [DONE]

...
