# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    one-character whole:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    one-character stream:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [whole-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one-two three END four\nSTOP five six seven","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-xipRmnzvUWEYkdcMxtIuMg6GJPM3HpXt","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":42.797,"prompt_per_token_ms":0.1333239875389408,"prompt_per_second":7500.5257377853595,"predicted_n":13,"predicted_ms":30.409,"predicted_per_token_ms":2.339153846153846,"predicted_per_second":427.50501496267555}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one-","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-G9d0V6wiaKmfSVs9tydW4zM4DpZzpYzc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.797,"prompt_per_token_ms":2.797,"prompt_per_second":357.5259206292456,"predicted_n":3,"predicted_ms":52.074,"predicted_per_token_ms":17.358,"predicted_per_second":57.61032377001959}}'
- stopcheck:
    cells: [whole-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"-","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"STOP","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":" seven","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":13,"prompt_tokens":321,"total_tokens":334,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-6GTzHlrqhWLMD2Z9TZRfqujI2zN8bJwQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.142,"prompt_per_token_ms":5.142,"prompt_per_second":194.47685725398676,"predicted_n":13,"predicted_ms":49.611,"predicted_per_token_ms":3.816230769230769,"predicted_per_second":262.0386607808752}}

        data: [DONE]

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dvmrCHaYthliXgmLNg3AIEVBKkBsMXTA"}

        data: {"choices":[{"text":"-","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dvmrCHaYthliXgmLNg3AIEVBKkBsMXTA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dvmrCHaYthliXgmLNg3AIEVBKkBsMXTA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.862,"prompt_per_token_ms":3.862,"prompt_per_second":258.9331952356292,"predicted_n":3,"predicted_ms":8.563,"predicted_per_token_ms":2.8543333333333334,"predicted_per_second":350.34450543033984}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234492,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dvmrCHaYthliXgmLNg3AIEVBKkBsMXTA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.862,"prompt_per_token_ms":3.862,"prompt_per_second":258.9331952356292,"predicted_n":3,"predicted_ms":8.563,"predicted_per_token_ms":2.8543333333333334,"predicted_per_second":350.34450543033984}}

        data: [DONE]

- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-t9GUjs2z4cNCTmdjhuXQ6CMnCEzzuDNt","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.996,"prompt_per_token_ms":0.09344548286604361,"prompt_per_second":10701.426856914255,"predicted_n":7,"predicted_ms":16.697,"predicted_per_token_ms":2.3852857142857142,"predicted_per_second":419.2369886806013}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ExQymug4XectMcVWTigy9xp2VvjdcvRn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.865,"prompt_per_token_ms":3.865,"prompt_per_second":258.73221216041395,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-O0tRfZAxktafmUKZmDzxCSr3VLWuVudQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.166,"prompt_per_token_ms":4.166,"prompt_per_second":240.03840614498318,"predicted_n":7,"predicted_ms":16.74,"predicted_per_token_ms":2.391428571428571,"predicted_per_second":418.16009557945046}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-P3fxgYQnBV1patziksXaJEnCgjkXbt9i","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.429,"prompt_per_token_ms":3.429,"prompt_per_second":291.6302128900554,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":1,"prompt_tokens":321,"total_tokens":322,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-P3fxgYQnBV1patziksXaJEnCgjkXbt9i","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.429,"prompt_per_token_ms":3.429,"prompt_per_second":291.6302128900554,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello,END of the","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-8bvB6oPyEqMhXddp7BVfWilh0aPYvT3o","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":31.283,"prompt_per_token_ms":31.283,"prompt_per_second":31.966243646709074,"predicted_n":6,"predicted_ms":17.926,"predicted_per_token_ms":2.9876666666666662,"predicted_per_second":334.70936070512107}}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVlQUnO88FCEZfZbpu8SQUjQ5hhB8qGp"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVlQUnO88FCEZfZbpu8SQUjQ5hhB8qGp"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVlQUnO88FCEZfZbpu8SQUjQ5hhB8qGp"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVlQUnO88FCEZfZbpu8SQUjQ5hhB8qGp"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVlQUnO88FCEZfZbpu8SQUjQ5hhB8qGp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jVlQUnO88FCEZfZbpu8SQUjQ5hhB8qGp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.084,"prompt_per_token_ms":2.084,"prompt_per_second":479.84644913627636,"predicted_n":6,"predicted_ms":11.668,"predicted_per_token_ms":1.9446666666666665,"predicted_per_second":514.2269454919439}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jVlQUnO88FCEZfZbpu8SQUjQ5hhB8qGp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.084,"prompt_per_token_ms":2.084,"prompt_per_second":479.84644913627636,"predicted_n":6,"predicted_ms":11.668,"predicted_per_token_ms":1.9446666666666665,"predicted_per_second":514.2269454919439}}

        data: [DONE]

- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-NLegjQ1bMsQyoZoUvAELY5svry10oqXG","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":31.221,"prompt_per_token_ms":0.09726168224299066,"prompt_per_second":10281.541270298838,"predicted_n":2,"predicted_ms":3.393,"predicted_per_token_ms":1.6965,"predicted_per_second":589.4488653109344}}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dIzqLCgErLas0FPFbR0nZVYsByv7Y2t0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dIzqLCgErLas0FPFbR0nZVYsByv7Y2t0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.205,"prompt_per_token_ms":3.205,"prompt_per_second":312.01248049922,"predicted_n":2,"predicted_ms":7.229,"predicted_per_token_ms":3.6145,"predicted_per_second":276.66343892654584}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dIzqLCgErLas0FPFbR0nZVYsByv7Y2t0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.205,"prompt_per_token_ms":3.205,"prompt_per_second":312.01248049922,"predicted_n":2,"predicted_ms":7.229,"predicted_per_token_ms":3.6145,"predicted_per_second":276.66343892654584}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello ENDING of the text","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-6KmdbWlpDxY1iZazo8qAfwOIQvpmQIy4","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":28.232,"prompt_per_token_ms":0.088225,"prompt_per_second":11334.655709832814,"predicted_n":6,"predicted_ms":9.497,"predicted_per_token_ms":1.5828333333333333,"predicted_per_second":631.7784563546383}}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-TwYp3ImQKJ1wm37loHKRF7bSHl3ViDbr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.135,"prompt_per_token_ms":2.135,"prompt_per_second":468.384074941452,"predicted_n":2,"predicted_ms":3.274,"predicted_per_token_ms":1.637,"predicted_per_second":610.8735491753207}}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TuuNS8KJKP3NoY0KfbYtnEgci6tfksGK"}

        data: {"choices":[{"text":" ENDING","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TuuNS8KJKP3NoY0KfbYtnEgci6tfksGK"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TuuNS8KJKP3NoY0KfbYtnEgci6tfksGK"}

        data: {"choices":[{"text":" the","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TuuNS8KJKP3NoY0KfbYtnEgci6tfksGK"}

        data: {"choices":[{"text":" text","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TuuNS8KJKP3NoY0KfbYtnEgci6tfksGK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TuuNS8KJKP3NoY0KfbYtnEgci6tfksGK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-TuuNS8KJKP3NoY0KfbYtnEgci6tfksGK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.082,"prompt_per_token_ms":2.082,"prompt_per_second":480.30739673390974,"predicted_n":6,"predicted_ms":13.108,"predicted_per_token_ms":2.1846666666666668,"predicted_per_second":457.73573390295996}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zGct917b0NpYbQnUpf1zA68I4JYNVNRw"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-zGct917b0NpYbQnUpf1zA68I4JYNVNRw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":31.423,"prompt_per_token_ms":31.423,"prompt_per_second":31.823823314132962,"predicted_n":2,"predicted_ms":5.082,"predicted_per_token_ms":2.541,"predicted_per_second":393.5458480913027}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-zGct917b0NpYbQnUpf1zA68I4JYNVNRw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":31.423,"prompt_per_token_ms":31.423,"prompt_per_second":31.823823314132962,"predicted_n":2,"predicted_ms":5.082,"predicted_per_token_ms":2.541,"predicted_per_second":393.5458480913027}}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello EN","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-rg1S5LuuQ5Lrvsu7JeVvHB7Fo1uV34u6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.226,"prompt_per_token_ms":2.226,"prompt_per_second":449.23629829290206,"predicted_n":2,"predicted_ms":1.925,"predicted_per_token_ms":0.9625,"predicted_per_second":1038.9610389610389}}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-J1aIMPdyvNANPP1tRzfE6LnWXnVgXdps"}

        data: {"choices":[{"text":" EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-J1aIMPdyvNANPP1tRzfE6LnWXnVgXdps","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":31.537,"prompt_per_token_ms":0.09855312499999999,"prompt_per_second":10146.811681516949,"predicted_n":2,"predicted_ms":4.998,"predicted_per_token_ms":2.499,"predicted_per_second":400.1600640256102}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-J1aIMPdyvNANPP1tRzfE6LnWXnVgXdps","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":31.537,"prompt_per_token_ms":0.09855312499999999,"prompt_per_second":10146.811681516949,"predicted_n":2,"predicted_ms":4.998,"predicted_per_token_ms":2.499,"predicted_per_second":400.1600640256102}}

        data: [DONE]

- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello END","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FtExNqKi1wrY8tnyF7jqA41vQhUMiRcc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.548,"prompt_per_token_ms":3.548,"prompt_per_second":281.8489289740699,"predicted_n":2,"predicted_ms":3.248,"predicted_per_token_ms":1.624,"predicted_per_second":615.7635467980296}}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rbkCvGzEsMqd6pbFOs3PkkmtvU8PiLwI"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-rbkCvGzEsMqd6pbFOs3PkkmtvU8PiLwI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.931,"prompt_per_token_ms":1.931,"prompt_per_second":517.8663904712585,"predicted_n":2,"predicted_ms":1.978,"predicted_per_token_ms":0.989,"predicted_per_second":1011.1223458038422}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-rbkCvGzEsMqd6pbFOs3PkkmtvU8PiLwI","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.931,"prompt_per_token_ms":1.931,"prompt_per_second":517.8663904712585,"predicted_n":2,"predicted_ms":1.978,"predicted_per_token_ms":0.989,"predicted_per_second":1011.1223458038422}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,END two,END three","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-pWxBvOVY6WvkFeuSgatsehuJ57kS8oFI","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":32.353,"prompt_per_token_ms":0.10078816199376947,"prompt_per_second":9921.800142181559,"predicted_n":8,"predicted_ms":18.708,"predicted_per_token_ms":2.3385,"predicted_per_second":427.6245456489203}}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-WrAZNi0SFiXlAejujpRKTlmuRShivEzH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.257,"prompt_per_token_ms":2.257,"prompt_per_second":443.0660168365086,"predicted_n":3,"predicted_ms":3.708,"predicted_per_token_ms":1.236,"predicted_per_second":809.0614886731391}}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ELKx1QxoIWmgBfdabiszCPkblUhPWMhR","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.135,"prompt_per_token_ms":4.135,"prompt_per_second":241.8379685610641,"predicted_n":8,"predicted_ms":26.32,"predicted_per_token_ms":3.29,"predicted_per_second":303.951367781155}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2v72Na0Xb9NoyJMkAKYVrvGPVui6yaGQ"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2v72Na0Xb9NoyJMkAKYVrvGPVui6yaGQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-2v72Na0Xb9NoyJMkAKYVrvGPVui6yaGQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.228,"prompt_per_token_ms":4.228,"prompt_per_second":236.51844843897825,"predicted_n":3,"predicted_ms":7.584,"predicted_per_token_ms":2.528,"predicted_per_second":395.5696202531646}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2v72Na0Xb9NoyJMkAKYVrvGPVui6yaGQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.228,"prompt_per_token_ms":4.228,"prompt_per_second":236.51844843897825,"predicted_n":3,"predicted_ms":7.584,"predicted_per_token_ms":2.528,"predicted_per_second":395.5696202531646}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,END,END two","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-vcamNywP29uZAUKlDjT5GHHHDWSWf5PR","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":31.64,"prompt_per_token_ms":0.09856697819314642,"prompt_per_second":10145.385587863464,"predicted_n":4,"predicted_ms":12.654,"predicted_per_token_ms":3.1635,"predicted_per_second":316.105579263474}}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-c4XTEbDFJA4UcvNxh99fInfwlmWjmtAn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.372,"prompt_per_token_ms":3.372,"prompt_per_second":296.5599051008304,"predicted_n":2,"predicted_ms":3.176,"predicted_per_token_ms":1.588,"predicted_per_second":629.7229219143577}}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jkCFeb640BNm8z1irRZb0y9Q5MKP4Q8E"}

        data: {"choices":[{"text":",END,END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jkCFeb640BNm8z1irRZb0y9Q5MKP4Q8E"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jkCFeb640BNm8z1irRZb0y9Q5MKP4Q8E"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-jkCFeb640BNm8z1irRZb0y9Q5MKP4Q8E"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-jkCFeb640BNm8z1irRZb0y9Q5MKP4Q8E","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.081,"prompt_per_token_ms":2.081,"prompt_per_second":480.5382027871216,"predicted_n":4,"predicted_ms":12.635,"predicted_per_token_ms":3.15875,"predicted_per_second":316.58092599920855}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HZQIIiUVsgHEe7uCwo7RfHtIci33LQ7F"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-HZQIIiUVsgHEe7uCwo7RfHtIci33LQ7F","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.11,"prompt_per_token_ms":2.11,"prompt_per_second":473.93364928909955,"predicted_n":2,"predicted_ms":2.953,"predicted_per_token_ms":1.4765,"predicted_per_second":677.2773450728073}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-HZQIIiUVsgHEe7uCwo7RfHtIci33LQ7F","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.11,"prompt_per_token_ms":2.11,"prompt_per_second":473.93364928909955,"predicted_n":2,"predicted_ms":2.953,"predicted_per_token_ms":1.4765,"predicted_per_second":677.2773450728073}}

        data: [DONE]

- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,END and then a great deal more two","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-hLvDXwPh7m4gNcEyKplP5UmDcPGKVlC4","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":31.556,"prompt_per_token_ms":0.0986125,"prompt_per_second":10140.70224363037,"predicted_n":4,"predicted_ms":36.984,"predicted_per_token_ms":9.246,"predicted_per_second":108.1548777849881}}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-5wD9AAyoqsiyMwEnRvxj7xsbQatrPVkv","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.435,"prompt_per_token_ms":3.435,"prompt_per_second":291.1208151382824,"predicted_n":2,"predicted_ms":3.073,"predicted_per_token_ms":1.5365,"predicted_per_second":650.8298080052067}}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-43cDwMmerDwAqhFZ9kTOl0x7Unlx6ETp"}

        data: {"choices":[{"text":",END and then a great deal more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-43cDwMmerDwAqhFZ9kTOl0x7Unlx6ETp"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-43cDwMmerDwAqhFZ9kTOl0x7Unlx6ETp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-43cDwMmerDwAqhFZ9kTOl0x7Unlx6ETp"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-43cDwMmerDwAqhFZ9kTOl0x7Unlx6ETp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.536,"prompt_per_token_ms":3.536,"prompt_per_second":282.80542986425337,"predicted_n":4,"predicted_ms":9.133,"predicted_per_token_ms":2.28325,"predicted_per_second":437.9721887660134}}

        data: [DONE]

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bFEQcstjvIFgjVs9YUzEegImN42hbZQ8"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-bFEQcstjvIFgjVs9YUzEegImN42hbZQ8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.687,"prompt_per_token_ms":3.687,"prompt_per_second":271.22321670735016,"predicted_n":2,"predicted_ms":3.415,"predicted_per_token_ms":1.7075,"predicted_per_second":585.6515373352855}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-bFEQcstjvIFgjVs9YUzEegImN42hbZQ8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.687,"prompt_per_token_ms":3.687,"prompt_per_second":271.22321670735016,"predicted_n":2,"predicted_ms":3.415,"predicted_per_token_ms":1.7075,"predicted_per_second":585.6515373352855}}

        data: [DONE]

- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a b c d e f g h i j k l m n o p q r s t,END u v w x y z","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-76plgE7O48T0EY3bmmRKybCjQQeAOnZF","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.117,"prompt_per_token_ms":0.09070716510903427,"prompt_per_second":11024.487412851598,"predicted_n":27,"predicted_ms":92.806,"predicted_per_token_ms":3.437259259259259,"predicted_per_second":290.9294657672995}}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a b c d e f g h i j k l m n o p q r s t,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Ch3Dhh89HULESUN8tDghnjFlCHZ31m4N","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.936,"prompt_per_token_ms":1.936,"prompt_per_second":516.5289256198347,"predicted_n":20,"predicted_ms":52.406,"predicted_per_token_ms":2.6203,"predicted_per_second":381.6356905697821}}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" d","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" e","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" f","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" g","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" h","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" i","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" j","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" k","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" l","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" m","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" o","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" p","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" q","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" r","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" s","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" t,END","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" u","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" v","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" w","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" y","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":" z","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":27,"prompt_tokens":321,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GS86NiI85dYAzbfr0sr5uDpZv5c8xhI9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.24,"prompt_per_token_ms":3.24,"prompt_per_second":308.641975308642,"predicted_n":27,"predicted_ms":112.662,"predicted_per_token_ms":4.172666666666667,"predicted_per_second":239.6548969483943}}

        data: [DONE]

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" d","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" e","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" f","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" g","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" h","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" i","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" j","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" k","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" l","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" m","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" o","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" p","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" q","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" r","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" s","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ"}

        data: {"choices":[{"text":" t,","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.937,"prompt_per_token_ms":1.937,"prompt_per_second":516.2622612287041,"predicted_n":20,"predicted_ms":84.518,"predicted_per_token_ms":4.2259,"predicted_per_second":236.63598286755484}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":20,"prompt_tokens":321,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-9n7ksd6ISuRLVXShkIA4oBPvYYyujFPJ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.937,"prompt_per_token_ms":1.937,"prompt_per_second":516.2622612287041,"predicted_n":20,"predicted_ms":84.518,"predicted_per_token_ms":4.2259,"predicted_per_second":236.63598286755484}}

        data: [DONE]

...
