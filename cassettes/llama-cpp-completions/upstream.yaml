# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-29T03:41:22Z', release: 3}
  exchanges: 8
  cells:
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    two-choices-and-limit whole:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-and-limit stream:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [newline-in-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Act\nResult: none","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-9akGz7Xq2Zdrk3HeG6cl2xHdmG0SXjLF","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":22.127,"prompt_per_token_ms":0.06893146417445482,"prompt_per_second":14507.163194287523,"predicted_n":6,"predicted_ms":4.143,"predicted_per_token_ms":0.6905,"predicted_per_second":1448.225923244026}}'
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Act","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-NTxOPRayZt96CDLmuF7RFoTVaPzrvupE","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":16.693,"prompt_per_token_ms":0.05200311526479751,"prompt_per_second":19229.61720481639,"predicted_n":4,"predicted_ms":2.561,"predicted_per_token_ms":0.64025,"predicted_per_second":1561.8898867629832}}'
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Act","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtppK181etB62NyCTeu3OLC26Mcz3fn4"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtppK181etB62NyCTeu3OLC26Mcz3fn4"}

        data: {"choices":[{"text":"Result","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtppK181etB62NyCTeu3OLC26Mcz3fn4"}

        data: {"choices":[{"text":":","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtppK181etB62NyCTeu3OLC26Mcz3fn4"}

        data: {"choices":[{"text":" none","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtppK181etB62NyCTeu3OLC26Mcz3fn4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GtppK181etB62NyCTeu3OLC26Mcz3fn4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-GtppK181etB62NyCTeu3OLC26Mcz3fn4","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":27.523,"prompt_per_token_ms":0.08574143302180685,"prompt_per_second":11662.972786396833,"predicted_n":6,"predicted_ms":5.987,"predicted_per_token_ms":0.9978333333333333,"predicted_per_second":1002.171371304493}}

        data: [DONE]

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Act","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-D2DID4N7eYqAVDdRbKKVEWyjimAXN1yQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-D2DID4N7eYqAVDdRbKKVEWyjimAXN1yQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-D2DID4N7eYqAVDdRbKKVEWyjimAXN1yQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-D2DID4N7eYqAVDdRbKKVEWyjimAXN1yQ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.039,"prompt_per_token_ms":0.05308099688473521,"prompt_per_second":18839.13375198075,"predicted_n":4,"predicted_ms":3.711,"predicted_per_token_ms":0.92775,"predicted_per_second":1077.8765831312314}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-D2DID4N7eYqAVDdRbKKVEWyjimAXN1yQ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":17.039,"prompt_per_token_ms":0.05308099688473521,"prompt_per_second":18839.13375198075,"predicted_n":4,"predicted_ms":3.711,"predicted_per_token_ms":0.92775,"predicted_per_second":1077.8765831312314}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "prompt": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one two END three","index":0,"logprobs":null,"finish_reason":"stop"},{"text":"one two END three","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-52yUcAp9SB0jai5soCQajKuYMg6pJyd8","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":32.558,"prompt_per_token_ms":0.10142679127725857,"prompt_per_second":9859.327968548436,"predicted_n":5,"predicted_ms":11.391,"predicted_per_token_ms":2.2782,"predicted_per_second":438.94302519532965}}'
- stopcheck:
    cells: [two-choices-and-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "prompt": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one two ","index":0,"logprobs":null,"finish_reason":"stop"},{"text":"one two ","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MVf2RUg7NCsaizUpxQNqELleC8AgAEyQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.156,"prompt_per_token_ms":1.156,"prompt_per_second":865.0519031141869,"predicted_n":3,"predicted_ms":5.968,"predicted_per_token_ms":1.9893333333333334,"predicted_per_second":502.6809651474531}}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":" two","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":" END","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":" three","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.411,"prompt_per_token_ms":1.411,"prompt_per_second":708.7172218284904,"predicted_n":5,"predicted_ms":10.044,"predicted_per_token_ms":2.0088,"predicted_per_second":497.8096375945838}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-c3kIQuxAcJ1uNlI1iZHhVnAK2meCQslx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.637,"prompt_per_token_ms":1.637,"prompt_per_second":610.8735491753207,"predicted_n":5,"predicted_ms":10.484,"predicted_per_token_ms":2.0968,"predicted_per_second":476.9172071728348}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733"}

        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733"}

        data: {"choices":[{"text":" two","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733"}

        data: {"choices":[{"text":" ","index":1,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.61,"prompt_per_token_ms":2.61,"prompt_per_second":383.1417624521073,"predicted_n":3,"predicted_ms":5.778,"predicted_per_token_ms":1.926,"predicted_per_second":519.2107995846313}}

        data: {"choices":[{"text":"","index":1,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.61,"prompt_per_token_ms":2.61,"prompt_per_second":383.1417624521073,"predicted_n":3,"predicted_ms":5.778,"predicted_per_token_ms":1.926,"predicted_per_second":519.2107995846313}}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.819,"prompt_per_token_ms":2.819,"prompt_per_second":354.7357218871941,"predicted_n":3,"predicted_ms":6.11,"predicted_per_token_ms":2.0366666666666666,"predicted_per_second":490.9983633387888}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798515683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tmyGf5tOFDFIo6LUsQ7CWsAF2zfyv733","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.819,"prompt_per_token_ms":2.819,"prompt_per_second":354.7357218871941,"predicted_n":3,"predicted_ms":6.11,"predicted_per_token_ms":2.0366666666666666,"predicted_per_second":490.9983633387888}}

        data: [DONE]

...
