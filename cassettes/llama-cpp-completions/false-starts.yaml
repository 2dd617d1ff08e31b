# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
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
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello Al! How are you","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-FQTuTCSDKriXw833MVDdpUBBPUkGUwrd","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.557,"prompt_per_token_ms":0.09207788161993768,"prompt_per_second":10860.371485604088,"predicted_n":7,"predicted_ms":15.664,"predicted_per_token_ms":2.2377142857142855,"predicted_per_second":446.88457609805926}}'
- stopcheck:
    cells: [released whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello Al! How are you","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-tEtMxrxPKEmrUjSlFveBYNxbbRG0oBEk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.402,"prompt_per_token_ms":3.402,"prompt_per_second":293.9447383891828,"predicted_n":7,"predicted_ms":17.681,"predicted_per_token_ms":2.525857142857143,"predicted_per_second":395.90520898139243}}'
- stopcheck:
    cells: [released stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q"}

        data: {"choices":[{"text":" Al","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q"}

        data: {"choices":[{"text":"!","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q"}

        data: {"choices":[{"text":" How","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q"}

        data: {"choices":[{"text":" are","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q"}

        data: {"choices":[{"text":" you","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-IOAkeBFF320KkZd8ZoBF79iuADkXmy9Q","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.364,"prompt_per_token_ms":3.364,"prompt_per_second":297.2651605231867,"predicted_n":7,"predicted_ms":18.423,"predicted_per_token_ms":2.6318571428571427,"predicted_per_second":379.9598328176736}}

        data: [DONE]

- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5"}

        data: {"choices":[{"text":" Al!","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5"}

        data: {"choices":[{"text":" How","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5"}

        data: {"choices":[{"text":" are","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5"}

        data: {"choices":[{"text":" you","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-sPzdPaYvg1tnsScznv0gtxKh4wPSXjh5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.046,"prompt_per_token_ms":2.046,"prompt_per_second":488.75855327468236,"predicted_n":7,"predicted_ms":21.603,"predicted_per_token_ms":3.0861428571428573,"predicted_per_second":324.029070036569}}

        data: [DONE]

- stopcheck:
    cells: [then-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"ENTRY,END tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-4MLgMLYh7kXLqTsVGa0Mzsnc17i0HcHY","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.533,"prompt_per_token_ms":0.09200311526479751,"prompt_per_second":10869.197169268276,"predicted_n":7,"predicted_ms":21.251,"predicted_per_token_ms":3.035857142857143,"predicted_per_second":329.3962637052374}}'
- stopcheck:
    cells: [then-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"ENTRY,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Gm0chIddKDR4jWwgNR6MXYAMXFpnAuY8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.654,"prompt_per_token_ms":3.654,"prompt_per_second":273.67268746579094,"predicted_n":5,"predicted_ms":14.359,"predicted_per_token_ms":2.8718,"predicted_per_second":348.2136639041716}}'
- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx"}

        data: {"choices":[{"text":"TRY","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-e9eV6zIR7U7aGReIPoIyonIJPVnGZPQx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.72,"prompt_per_token_ms":3.72,"prompt_per_second":268.81720430107526,"predicted_n":7,"predicted_ms":14.539,"predicted_per_token_ms":2.077,"predicted_per_second":481.4636494944632}}

        data: [DONE]

- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nkzoOPrGx6UZKEXrV7Svy48S0QaxiXbn"}

        data: {"choices":[{"text":"ENTRY","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nkzoOPrGx6UZKEXrV7Svy48S0QaxiXbn"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nkzoOPrGx6UZKEXrV7Svy48S0QaxiXbn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nkzoOPrGx6UZKEXrV7Svy48S0QaxiXbn"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-nkzoOPrGx6UZKEXrV7Svy48S0QaxiXbn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.692,"prompt_per_token_ms":3.692,"prompt_per_second":270.85590465872156,"predicted_n":5,"predicted_ms":13.19,"predicted_per_token_ms":2.638,"predicted_per_second":379.07505686125853}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-nkzoOPrGx6UZKEXrV7Svy48S0QaxiXbn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.692,"prompt_per_token_ms":3.692,"prompt_per_second":270.85590465872156,"predicted_n":5,"predicted_ms":13.19,"predicted_per_token_ms":2.638,"predicted_per_second":379.07505686125853}}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xaabc","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-TWAACrczi4HRnCV3JKsMfLSaxywdf0Ux","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":31.268,"prompt_per_token_ms":0.09740809968847353,"prompt_per_second":10266.086734041191,"predicted_n":6,"predicted_ms":17.161,"predicted_per_token_ms":2.8601666666666667,"predicted_per_second":349.6299749431851}}'
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xa","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-7vgfSdWiSIllHHMdSpSn9MrJYIQmHPQg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":28.415,"prompt_per_token_ms":28.415,"prompt_per_second":35.192679922576104,"predicted_n":4,"predicted_ms":9.575,"predicted_per_token_ms":2.39375,"predicted_per_second":417.75456919060053}}'
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-j5UkFIkZklwqWxoMGkzq381uyaGQz2f8"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-j5UkFIkZklwqWxoMGkzq381uyaGQz2f8"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-j5UkFIkZklwqWxoMGkzq381uyaGQz2f8"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-j5UkFIkZklwqWxoMGkzq381uyaGQz2f8"}

        data: {"choices":[{"text":"c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-j5UkFIkZklwqWxoMGkzq381uyaGQz2f8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-j5UkFIkZklwqWxoMGkzq381uyaGQz2f8"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-j5UkFIkZklwqWxoMGkzq381uyaGQz2f8","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.934,"prompt_per_token_ms":1.934,"prompt_per_second":517.063081695967,"predicted_n":6,"predicted_ms":16.689,"predicted_per_token_ms":2.7815,"predicted_per_second":359.5182455509617}}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GYRSA5s11Vs9GpBcStojwMAneF5zggXD"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GYRSA5s11Vs9GpBcStojwMAneF5zggXD"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GYRSA5s11Vs9GpBcStojwMAneF5zggXD"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GYRSA5s11Vs9GpBcStojwMAneF5zggXD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.288,"prompt_per_token_ms":3.288,"prompt_per_second":304.1362530413625,"predicted_n":4,"predicted_ms":11.281,"predicted_per_token_ms":2.82025,"predicted_per_second":354.5784948142895}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GYRSA5s11Vs9GpBcStojwMAneF5zggXD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.288,"prompt_per_token_ms":3.288,"prompt_per_second":304.1362530413625,"predicted_n":4,"predicted_ms":11.281,"predicted_per_token_ms":2.82025,"predicted_per_second":354.5784948142895}}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xaaabc","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":3}},"id":"chatcmpl-ExOsjqcSSGWe16zepiXdd6y52fKeVeVU","timings":{"cache_n":3,"prompt_n":318,"prompt_ms":28.552,"prompt_per_token_ms":0.08978616352201257,"prompt_per_second":11137.573550014009,"predicted_n":7,"predicted_ms":14.757,"predicted_per_token_ms":2.108142857142857,"predicted_per_second":474.3511553838856}}'
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xa","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-RMDQIXaj9fRSsuSKWC2wcNgw0IQYsQFp","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.754,"prompt_per_token_ms":3.754,"prompt_per_second":266.3825253063399,"predicted_n":5,"predicted_ms":14.127,"predicted_per_token_ms":2.8254,"predicted_per_second":353.93218659304875}}'
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5"}

        data: {"choices":[{"text":"b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5"}

        data: {"choices":[{"text":"c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-dntfYzU1e9tMZuoaypMb6PxqcF4R0ln5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.336,"prompt_per_token_ms":3.336,"prompt_per_second":299.7601918465228,"predicted_n":7,"predicted_ms":17.894,"predicted_per_token_ms":2.556285714285714,"predicted_per_second":391.192578517939}}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rs2lbFuZlA57I3ynaNWHi0M7UWA18xUK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rs2lbFuZlA57I3ynaNWHi0M7UWA18xUK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rs2lbFuZlA57I3ynaNWHi0M7UWA18xUK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rs2lbFuZlA57I3ynaNWHi0M7UWA18xUK"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rs2lbFuZlA57I3ynaNWHi0M7UWA18xUK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.992,"prompt_per_token_ms":3.992,"prompt_per_second":250.50100200400803,"predicted_n":5,"predicted_ms":14.791,"predicted_per_token_ms":2.9582,"predicted_per_second":338.0434047731729}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Rs2lbFuZlA57I3ynaNWHi0M7UWA18xUK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.992,"prompt_per_token_ms":3.992,"prompt_per_second":250.50100200400803,"predicted_n":5,"predicted_ms":14.791,"predicted_per_token_ms":2.9582,"predicted_per_second":338.0434047731729}}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xabababc tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-CPOW5w8z4JYz0RRavSCKOac77QqudhfM","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":27.975,"prompt_per_token_ms":0.08742187500000001,"prompt_per_second":11438.784629133153,"predicted_n":7,"predicted_ms":24.186,"predicted_per_token_ms":3.455142857142857,"predicted_per_second":289.42363350698747}}'
- stopcheck:
    cells: [periodic-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xab","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-UkLn32cF3RdM6QvYYnOKnfMljtPuNQrL","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.516,"prompt_per_token_ms":3.516,"prompt_per_second":284.4141069397042,"predicted_n":5,"predicted_ms":14.097,"predicted_per_token_ms":2.8194,"predicted_per_second":354.68539405547284}}'
- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK"}

        data: {"choices":[{"text":"ab","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK"}

        data: {"choices":[{"text":"ab","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK"}

        data: {"choices":[{"text":"ab","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK"}

        data: {"choices":[{"text":"c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Kln7qjAayNUw8EiUfhiK54Xt0wz1zXZK","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.02,"prompt_per_token_ms":2.02,"prompt_per_second":495.049504950495,"predicted_n":7,"predicted_ms":19.257,"predicted_per_token_ms":2.7510000000000003,"predicted_per_second":363.5041802980734}}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pLhMtP9uZ9vAcTCCmCnFlurj1TlEfKNt"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pLhMtP9uZ9vAcTCCmCnFlurj1TlEfKNt"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pLhMtP9uZ9vAcTCCmCnFlurj1TlEfKNt"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pLhMtP9uZ9vAcTCCmCnFlurj1TlEfKNt"}

        data: {"choices":[{"text":"ab","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pLhMtP9uZ9vAcTCCmCnFlurj1TlEfKNt","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.118,"prompt_per_token_ms":2.118,"prompt_per_second":472.14353163361665,"predicted_n":5,"predicted_ms":11.762,"predicted_per_token_ms":2.3524000000000003,"predicted_per_second":425.09777248767216}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-pLhMtP9uZ9vAcTCCmCnFlurj1TlEfKNt","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.118,"prompt_per_token_ms":2.118,"prompt_per_second":472.14353163361665,"predicted_n":5,"predicted_ms":11.762,"predicted_per_token_ms":2.3524000000000003,"predicted_per_second":425.09777248767216}}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"x##### tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-qiOeIMEr8TRer5zK2yriyLnNnPHyplyL","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":26.808,"prompt_per_token_ms":0.083775,"prompt_per_second":11936.735302894658,"predicted_n":6,"predicted_ms":15.376,"predicted_per_token_ms":2.5626666666666664,"predicted_per_second":390.2185223725287}}'
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-iUKoir0QlQsz0Kf3SNCsmPWOJumFRR7S","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.079,"prompt_per_token_ms":2.079,"prompt_per_second":481.00048100048093,"predicted_n":3,"predicted_ms":3.747,"predicted_per_token_ms":1.2489999999999999,"predicted_per_second":800.6405124099281}}'
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iS4GvRIq1dqIgZEdHpMTGIdgPWhD9s6z"}

        data: {"choices":[{"text":"##","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iS4GvRIq1dqIgZEdHpMTGIdgPWhD9s6z"}

        data: {"choices":[{"text":"##","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iS4GvRIq1dqIgZEdHpMTGIdgPWhD9s6z"}

        data: {"choices":[{"text":"#","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iS4GvRIq1dqIgZEdHpMTGIdgPWhD9s6z"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iS4GvRIq1dqIgZEdHpMTGIdgPWhD9s6z"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-iS4GvRIq1dqIgZEdHpMTGIdgPWhD9s6z"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-iS4GvRIq1dqIgZEdHpMTGIdgPWhD9s6z","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.734,"prompt_per_token_ms":3.734,"prompt_per_second":267.8093197643278,"predicted_n":6,"predicted_ms":15.32,"predicted_per_token_ms":2.5533333333333332,"predicted_per_second":391.644908616188}}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-I1rh5KDoXUsHsu0QiJdl4TYkodgJ6Vz5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-I1rh5KDoXUsHsu0QiJdl4TYkodgJ6Vz5"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-I1rh5KDoXUsHsu0QiJdl4TYkodgJ6Vz5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.554,"prompt_per_token_ms":3.554,"prompt_per_second":281.37310073157005,"predicted_n":3,"predicted_ms":6.174,"predicted_per_token_ms":2.0580000000000003,"predicted_per_second":485.90864917395527}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234494,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-I1rh5KDoXUsHsu0QiJdl4TYkodgJ6Vz5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.554,"prompt_per_token_ms":3.554,"prompt_per_second":281.37310073157005,"predicted_n":3,"predicted_ms":6.174,"predicted_per_token_ms":2.0580000000000003,"predicted_per_second":485.90864917395527}}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a## b# c## and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Lq6TeROxkxH3zcLNjrcw8dKDhgU06pls","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":34.056,"prompt_per_token_ms":0.10609345794392523,"prompt_per_second":9425.651867512333,"predicted_n":9,"predicted_ms":59.004,"predicted_per_token_ms":6.556,"predicted_per_second":152.5320317266626}}'
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"a## b# c## and more","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-XobiEbboxRLUmNY1evMPL7gRt0n4RF0T","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.894,"prompt_per_token_ms":1.894,"prompt_per_second":527.9831045406547,"predicted_n":9,"predicted_ms":23.264,"predicted_per_token_ms":2.584888888888889,"predicted_per_second":386.86382393397525}}'
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":"##","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":" b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":"#","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":" c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":"##","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CGQ7Bxb1wbXV5zphLvBypujqLr9fBnWT","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.273,"prompt_per_token_ms":2.273,"prompt_per_second":439.94720633523974,"predicted_n":9,"predicted_ms":21.839,"predicted_per_token_ms":2.4265555555555554,"predicted_per_second":412.10678144603696}}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"## b","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"# c","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"## and","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":" more","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-BSA9JJs2XKTC9TjYV1TxxluFIEee09yA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.082,"prompt_per_token_ms":4.082,"prompt_per_second":244.9779519843214,"predicted_n":9,"predicted_ms":23.024,"predicted_per_token_ms":2.558222222222222,"predicted_per_second":390.8964558721334}}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xEN-END tail","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-Jlt95wan26b5TRP59zDlHSOQSa0ye5Uu","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":33.457,"prompt_per_token_ms":0.104553125,"prompt_per_second":9564.515646949816,"predicted_n":6,"predicted_ms":15.97,"predicted_per_token_ms":2.6616666666666666,"predicted_per_second":375.70444583594235}}'
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xEN-","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-LzErvWAUOpOWobZFp3MwTUarcCD7lKwY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.563,"prompt_per_token_ms":3.563,"prompt_per_second":280.6623631770979,"predicted_n":4,"predicted_ms":5.561,"predicted_per_token_ms":1.39025,"predicted_per_second":719.2950908110053}}'
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JgBPgckgDmXi721R543jsSQkY3Hqtklv"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JgBPgckgDmXi721R543jsSQkY3Hqtklv"}

        data: {"choices":[{"text":"-EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JgBPgckgDmXi721R543jsSQkY3Hqtklv"}

        data: {"choices":[{"text":"D","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JgBPgckgDmXi721R543jsSQkY3Hqtklv"}

        data: {"choices":[{"text":" tail","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JgBPgckgDmXi721R543jsSQkY3Hqtklv"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JgBPgckgDmXi721R543jsSQkY3Hqtklv"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JgBPgckgDmXi721R543jsSQkY3Hqtklv","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.054,"prompt_per_token_ms":3.054,"prompt_per_second":327.4394237066143,"predicted_n":6,"predicted_ms":17.506,"predicted_per_token_ms":2.917666666666667,"predicted_per_second":342.7396321261282}}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gbMD3pCYUG18NJfnU8ZPz0Cs5ppBlcig"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gbMD3pCYUG18NJfnU8ZPz0Cs5ppBlcig"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gbMD3pCYUG18NJfnU8ZPz0Cs5ppBlcig"}

        data: {"choices":[{"text":"EN-","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-gbMD3pCYUG18NJfnU8ZPz0Cs5ppBlcig","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.342,"prompt_per_token_ms":3.342,"prompt_per_second":299.22202274087374,"predicted_n":4,"predicted_ms":10.249,"predicted_per_token_ms":2.56225,"predicted_per_second":390.28197872963216}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-gbMD3pCYUG18NJfnU8ZPz0Cs5ppBlcig","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.342,"prompt_per_token_ms":3.342,"prompt_per_second":299.22202274087374,"predicted_n":4,"predicted_ms":10.249,"predicted_per_token_ms":2.56225,"predicted_per_second":390.28197872963216}}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xENT,E","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-J5YuCGVYCTu5Wsg9ELoRdwSG4MTpKxYO","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":28.566,"prompt_per_token_ms":0.08954858934169278,"prompt_per_second":11167.121753133095,"predicted_n":6,"predicted_ms":16.792,"predicted_per_token_ms":2.798666666666667,"predicted_per_second":357.3130061934254}}'
- stopcheck:
    cells: [false-start-then-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"xENT,E","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZQknQysPw1o09hohKPDycXk7wj26jGi5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.968,"prompt_per_token_ms":1.968,"prompt_per_second":508.130081300813,"predicted_n":6,"predicted_ms":42.649,"predicted_per_token_ms":7.1081666666666665,"predicted_per_second":140.68325165889001}}'
- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KOSvc5crCKmisqNkcizFeSDiNKw22UCm"}

        data: {"choices":[{"text":"EN","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KOSvc5crCKmisqNkcizFeSDiNKw22UCm"}

        data: {"choices":[{"text":"T","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KOSvc5crCKmisqNkcizFeSDiNKw22UCm"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KOSvc5crCKmisqNkcizFeSDiNKw22UCm"}

        data: {"choices":[{"text":"E","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KOSvc5crCKmisqNkcizFeSDiNKw22UCm"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-KOSvc5crCKmisqNkcizFeSDiNKw22UCm"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-KOSvc5crCKmisqNkcizFeSDiNKw22UCm","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.378,"prompt_per_token_ms":3.378,"prompt_per_second":296.0331557134399,"predicted_n":6,"predicted_ms":17.375,"predicted_per_token_ms":2.8958333333333335,"predicted_per_second":345.32374100719426}}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L5iTx3PePkX97GsaA14rd6lT1z0Vei5F"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L5iTx3PePkX97GsaA14rd6lT1z0Vei5F"}

        data: {"choices":[{"text":"ENT","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L5iTx3PePkX97GsaA14rd6lT1z0Vei5F"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L5iTx3PePkX97GsaA14rd6lT1z0Vei5F"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L5iTx3PePkX97GsaA14rd6lT1z0Vei5F"}

        data: {"choices":[{"text":"E","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-L5iTx3PePkX97GsaA14rd6lT1z0Vei5F"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-L5iTx3PePkX97GsaA14rd6lT1z0Vei5F","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.226,"prompt_per_token_ms":3.226,"prompt_per_second":309.98140111593307,"predicted_n":6,"predicted_ms":14.578,"predicted_per_token_ms":2.4296666666666664,"predicted_per_second":411.57909178213754}}

        data: [DONE]

- stopcheck:
    cells: [suffix-only whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"GRAND old house","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-040cmjwJU4C58huzYAQoxs53VjaG7ruc","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.659,"prompt_per_token_ms":0.09239563862928349,"prompt_per_second":10823.021679759939,"predicted_n":5,"predicted_ms":13.707,"predicted_per_token_ms":2.7414,"predicted_per_second":364.77712117895965}}'
- stopcheck:
    cells: [suffix-only whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"GRAND old house","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-p73EIfmuoGiqS622mdID8YBKBzW9hqtx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.958,"prompt_per_token_ms":1.958,"prompt_per_second":510.7252298263534,"predicted_n":5,"predicted_ms":13.519,"predicted_per_token_ms":2.7038,"predicted_per_second":369.84984096456844}}'
- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"GRA","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GMbjhLUzx9GKUUoRvhr5wsGFCivl3rTH"}

        data: {"choices":[{"text":"ND","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GMbjhLUzx9GKUUoRvhr5wsGFCivl3rTH"}

        data: {"choices":[{"text":" old","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GMbjhLUzx9GKUUoRvhr5wsGFCivl3rTH"}

        data: {"choices":[{"text":" house","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GMbjhLUzx9GKUUoRvhr5wsGFCivl3rTH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-GMbjhLUzx9GKUUoRvhr5wsGFCivl3rTH"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-GMbjhLUzx9GKUUoRvhr5wsGFCivl3rTH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.673,"prompt_per_token_ms":3.673,"prompt_per_second":272.2570106180234,"predicted_n":5,"predicted_ms":9.02,"predicted_per_token_ms":1.8039999999999998,"predicted_per_second":554.3237250554324}}

        data: [DONE]

- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"GRA","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JOe4wvYbAuUkp67MGDVpN3qReUMOJZ8L"}

        data: {"choices":[{"text":"ND","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JOe4wvYbAuUkp67MGDVpN3qReUMOJZ8L"}

        data: {"choices":[{"text":" old","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JOe4wvYbAuUkp67MGDVpN3qReUMOJZ8L"}

        data: {"choices":[{"text":" house","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JOe4wvYbAuUkp67MGDVpN3qReUMOJZ8L"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JOe4wvYbAuUkp67MGDVpN3qReUMOJZ8L"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234495,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JOe4wvYbAuUkp67MGDVpN3qReUMOJZ8L","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.561,"prompt_per_token_ms":3.561,"prompt_per_second":280.8199943836001,"predicted_n":5,"predicted_ms":12.607,"predicted_per_token_ms":2.5214,"predicted_per_second":396.6050606805743}}

        data: [DONE]

...
