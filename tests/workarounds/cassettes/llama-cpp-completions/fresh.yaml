# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:59:29Z', release: 4}
  exchanges: 12
  cells:
    string-of-words whole:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      backing: {stop-ignored: 1}
    string-of-words whole 0 bare-string:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      varies: {cell: string-of-words whole, attempt: 0, code: bare-string, mode: whole, case: '{"id":"string-of-words","emits":["Yes","."," Next"," step"," is"],"stop":[" Next"],"variants":{"taken":{"text":"Yes.","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string"}'}
    string-of-words whole 0 other-tokens:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      varies: {cell: string-of-words whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"string-of-words","emits":[{"bytes":"596573"},{"bytes":"2e"},{"bytes":"20"},{"bytes":"4e"},{"bytes":"65"},{"bytes":"78"},{"bytes":"74"},{"bytes":"2073746570"},{"bytes":"206973"}],"stop":" Next","variants":{"taken":{"text":"Yes.","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string"}'}
    string-of-words stream:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      backing: {stop-ignored: 3}
    string-of-newline whole:
      fingerprint: 6b09e32f29d2
      recording: 0
      way: scripted
      stops:
      - - "\n"
    string-of-newline whole 0 bare-string:
      fingerprint: 6b09e32f29d2
      recording: 0
      way: scripted
      stops:
      - - "\n"
      varies: {cell: string-of-newline whole, attempt: 0, code: bare-string, mode: whole, case: '{"id":"string-of-newline","emits":["first","\n","second"],"stop":["\n"],"variants":{"taken":{"text":"first","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string"}'}
    string-of-newline stream:
      fingerprint: 6b09e32f29d2
      recording: 0
      way: scripted
      stops:
      - - "\n"
      backing: {stop-ignored: 2}
interactions:
- stopcheck:
    cells: [string-of-words whole, string-of-words whole 0 bare-string]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Yes. Next step is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-I2Py1abh0BeIaotyVj9sJPxUINm08mFv","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":32.597,"prompt_per_token_ms":0.101865625,"prompt_per_second":9816.85431174648,"predicted_n":6,"predicted_ms":44.952,"predicted_per_token_ms":7.492,"predicted_per_second":133.47570742124935}}'
- stopcheck:
    cells: [string-of-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": " Next", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Yes. Next step is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wPE8io2lqpqDoVOZ1ksHYk4wQYMFM7Is","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.483,"prompt_per_token_ms":1.483,"prompt_per_second":674.308833445718,"predicted_n":6,"predicted_ms":12.298,"predicted_per_token_ms":2.0496666666666665,"predicted_per_second":487.88420881444137}}'
- stopcheck:
    cells: [string-of-words whole 0 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" Next"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Yes.","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-NERGGvRKuCrKP0O99X9MbkzQu97gdJh0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.893,"prompt_per_token_ms":1.893,"prompt_per_second":528.2620179609086,"predicted_n":3,"predicted_ms":46.673,"predicted_per_token_ms":15.557666666666668,"predicted_per_second":64.27699097979558}}'
- stopcheck:
    cells: [string-of-words whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tkrk3cnpbcccccccccccccccccccccccccccccccccccccccvr7t3ssopcccccccccccccccccccccccccccccccccccccccg3z2ofcr7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjtqtctb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb23koxx3bl333333333333333333333333333333333333333cg3g7wryurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Yes. Next step is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-FwR2LXN4LzVOpB1Lpj9ztA1NiHVtpddi","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":39.313,"prompt_per_token_ms":0.12247040498442369,"prompt_per_second":8165.2379619973035,"predicted_n":10,"predicted_ms":11.58,"predicted_per_token_ms":1.158,"predicted_per_second":863.5578583765113}}'
- stopcheck:
    cells: [string-of-words whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": " Next", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tkrk3cnpbcccccccccccccccccccccccccccccccccccccccvr7t3ssopcccccccccccccccccccccccccccccccccccccccg3z2ofcr7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjtqtctb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb23koxx3bl333333333333333333333333333333333333333cg3g7wryurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Yes. Next step is","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ysy8ZwMz243R1z6XDJEKnc7Sh4vgLmsa","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":0.98,"prompt_per_token_ms":0.98,"prompt_per_second":1020.4081632653061,"predicted_n":10,"predicted_ms":15.909,"predicted_per_token_ms":1.5909,"predicted_per_second":628.5750204286882}}'
- stopcheck:
    cells: [string-of-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X31U1CmIw7ZFRXKZ64e7P41ACcZWIoFw"}

        data: {"choices":[{"text":".","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X31U1CmIw7ZFRXKZ64e7P41ACcZWIoFw"}

        data: {"choices":[{"text":" Next","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X31U1CmIw7ZFRXKZ64e7P41ACcZWIoFw"}

        data: {"choices":[{"text":" step","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X31U1CmIw7ZFRXKZ64e7P41ACcZWIoFw"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X31U1CmIw7ZFRXKZ64e7P41ACcZWIoFw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-X31U1CmIw7ZFRXKZ64e7P41ACcZWIoFw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-X31U1CmIw7ZFRXKZ64e7P41ACcZWIoFw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.226,"prompt_per_token_ms":1.226,"prompt_per_second":815.6606851549756,"predicted_n":6,"predicted_ms":10.335,"predicted_per_token_ms":1.7225000000000001,"predicted_per_second":580.5515239477503}}

        data: [DONE]

- stopcheck:
    cells: [string-of-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": " Next", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Yes","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-S5Mo63z3ntNZGtmvUHS3qncynXK62iSb"}

        data: {"choices":[{"text":".","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-S5Mo63z3ntNZGtmvUHS3qncynXK62iSb"}

        data: {"choices":[{"text":" Next","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-S5Mo63z3ntNZGtmvUHS3qncynXK62iSb"}

        data: {"choices":[{"text":" step","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-S5Mo63z3ntNZGtmvUHS3qncynXK62iSb"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-S5Mo63z3ntNZGtmvUHS3qncynXK62iSb"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-S5Mo63z3ntNZGtmvUHS3qncynXK62iSb"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-S5Mo63z3ntNZGtmvUHS3qncynXK62iSb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.206,"prompt_per_token_ms":1.206,"prompt_per_second":829.1873963515754,"predicted_n":6,"predicted_ms":5.016,"predicted_per_token_ms":0.836,"predicted_per_second":1196.1722488038279}}

        data: [DONE]

- stopcheck:
    cells: [string-of-newline whole, string-of-newline whole 0 bare-string]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"first\nsecond","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-5CdkT1wYrJsLQCyfi9nkQC7G1aUqaM5x","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":32.331,"prompt_per_token_ms":0.1007196261682243,"prompt_per_second":9928.55154495685,"predicted_n":4,"predicted_ms":11.052,"predicted_per_token_ms":2.763,"predicted_per_second":361.92544335866813}}'
- stopcheck:
    cells: [string-of-newline whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "\n", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"first\nsecond","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ARINKYG589zgCctaiyQD5ghaoEAV63rr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.155,"prompt_per_token_ms":1.155,"prompt_per_second":865.8008658008658,"predicted_n":4,"predicted_ms":7.358,"predicted_per_token_ms":1.8395,"predicted_per_second":543.6259853220985}}'
- stopcheck:
    cells: [string-of-newline whole 0 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"first","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-YXcgXEL5Ij7Be4jip7LuMk1OXoTvjEcJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.635,"prompt_per_token_ms":1.635,"prompt_per_second":611.6207951070336,"predicted_n":2,"predicted_ms":1.215,"predicted_per_token_ms":0.6075,"predicted_per_second":1646.0905349794239}}'
- stopcheck:
    cells: [string-of-newline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"first","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3nrN4cMXttpSNxw7tn8jqvfpRZALLyH7"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3nrN4cMXttpSNxw7tn8jqvfpRZALLyH7"}

        data: {"choices":[{"text":"second","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3nrN4cMXttpSNxw7tn8jqvfpRZALLyH7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-3nrN4cMXttpSNxw7tn8jqvfpRZALLyH7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-3nrN4cMXttpSNxw7tn8jqvfpRZALLyH7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.125,"prompt_per_token_ms":2.125,"prompt_per_second":470.5882352941176,"predicted_n":4,"predicted_ms":8.396,"predicted_per_token_ms":2.099,"predicted_per_second":476.4173415912339}}

        data: [DONE]

- stopcheck:
    cells: [string-of-newline stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "\n", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"first","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GKydS5frah88hfOKYmu7N4ZcakCad4DI"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GKydS5frah88hfOKYmu7N4ZcakCad4DI"}

        data: {"choices":[{"text":"second","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GKydS5frah88hfOKYmu7N4ZcakCad4DI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GKydS5frah88hfOKYmu7N4ZcakCad4DI"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798613970,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GKydS5frah88hfOKYmu7N4ZcakCad4DI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.268,"prompt_per_token_ms":2.268,"prompt_per_second":440.9171075837743,"predicted_n":4,"predicted_ms":6.232,"predicted_per_token_ms":1.558,"predicted_per_second":641.8485237483953}}

        data: [DONE]

...
