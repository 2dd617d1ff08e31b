# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-cohere, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:14Z', release: 4, like: cohere}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    leading-space stream:
      fingerprint: d4c60cf9ed71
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
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vnc6drckzk5lk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5bhl7p3y4zs7aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqytqz6krxbs3dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fhjttd7u5iphuggggggggggggggggggggggggggggggggggggggggggggggggggejx4gkjo3n42rlggggggggggggggggggggggggggggggggggggggggggggggggggs347j34yacvtzrffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798621999,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":2894,"total_tokens":2909,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-o6Ds2T57Ke0zf0v4vFO1V7oplItadDDI","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":207.771,"prompt_per_token_ms":0.4337599164926931,"prompt_per_second":2305.4227972142407,"predicted_n":15,"predicted_ms":197.433,"predicted_per_token_ms":13.1622,"predicted_per_second":75.97514093388644}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vnc6drckzk5lk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5bhl7p3y4zs7aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqytqz6krxbs3dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fhjttd7u5iphuggggggggggggggggggggggggggggggggggggggggggggggggggejx4gkjo3n42rlggggggggggggggggggggggggggggggggggggggggggggggggggs347j34yacvtzrffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three "}}],"created":1798621999,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-8WsY2S1TFnC4Ux8MocAswWpb3lmi8zxh","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":15.172,"prompt_per_token_ms":15.172,"prompt_per_second":65.9108884787767,"predicted_n":7,"predicted_ms":86.09,"predicted_per_token_ms":12.29857142857143,"predicted_per_second":81.31025670809618}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnc6drckzk5lk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5bhl7p3y4zs7aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqytqz6krxbs3dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fhjttd7u5iphuggggggggggggggggggggggggggggggggggggggggggggggggggejx4gkjo3n42rlggggggggggggggggggggggggggggggggggggggggggggggggggs347j34yacvtzrffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798621999,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622000,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622000,"id":"chatcmpl-TS1sCeduJ48cMw8LQzwM9Hpuj9JTwUfR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":2894,"total_tokens":2909,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":17.856,"prompt_per_token_ms":17.856,"prompt_per_second":56.003584229390675,"predicted_n":15,"predicted_ms":536.054,"predicted_per_token_ms":35.73693333333333,"predicted_per_second":27.98225551903353}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnc6drckzk5lk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5bhl7p3y4zs7aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqytqz6krxbs3dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fhjttd7u5iphuggggggggggggggggggggggggggggggggggggggggggggggggggejx4gkjo3n42rlggggggggggggggggggggggggggggggggggggggggggggggggggs347j34yacvtzrffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622000,"id":"chatcmpl-tmIfufxsw0dtCDFFTlHjOAmlpwCKXxJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":15.043,"prompt_per_token_ms":15.043,"prompt_per_second":66.47610184138803,"predicted_n":7,"predicted_ms":70.434,"predicted_per_token_ms":10.062,"predicted_per_second":99.38382031405288}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vnc6drckzk5lk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5bhl7p3y4zs7aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqytqz6krxbs3dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fhjttd7u5iphuggggggggggggggggggggggggggggggggggggggggggggggggggejx4gkjo3n42rlggggggggggggggggggggggggggggggggggggggggggggggggggs347j34yacvtzrffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\n"}}],"created":1798622000,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-2Su5p5FbgqtQ9FhAfeiylfJMCvih6vMy","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":226.259,"prompt_per_token_ms":0.47235699373695195,"prompt_per_second":2117.0428579636614,"predicted_n":10,"predicted_ms":147.287,"predicted_per_token_ms":14.7287,"predicted_per_second":67.8946546538391}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnc6drckzk5lk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5bhl7p3y4zs7aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqytqz6krxbs3dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fhjttd7u5iphuggggggggggggggggggggggggggggggggggggggggggggggggggejx4gkjo3n42rlggggggggggggggggggggggggggggggggggggggggggggggggggs347j34yacvtzrffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622000,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798622000,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622001,"id":"chatcmpl-DJFoJ1vpQ0Gtp43ExhOnBh4xH53hhmP4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":14.669,"prompt_per_token_ms":14.669,"prompt_per_second":68.17097279978185,"predicted_n":10,"predicted_ms":106.44,"predicted_per_token_ms":10.644,"predicted_per_second":93.94964299135664}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v5rcq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp67p5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqez6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx26tdzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggefkjdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsc34frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world END tail"}}],"created":1798622000,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-upr7m37ADODoYgvPi8L3JhpEn9dBZBfW","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":214.502,"prompt_per_token_ms":0.447812108559499,"prompt_per_second":2233.0794118469757,"predicted_n":7,"predicted_ms":79.497,"predicted_per_token_ms":11.356714285714286,"predicted_per_second":88.05363724417273}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v5rcq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp67p5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqez6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx26tdzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggefkjdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsc34frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world "}}],"created":1798622000,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-fQMTO6YMetzrfh47f1LoeNXe1Yp9KFz6","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":13.838,"prompt_per_token_ms":13.838,"prompt_per_second":72.2647781471311,"predicted_n":4,"predicted_ms":39.731,"predicted_per_token_ms":9.93275,"predicted_per_second":100.67705318265334}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v5rcq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp67p5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqez6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx26tdzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggefkjdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsc34frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622000,"id":"chatcmpl-butFQhO4H2rauB85qECknnzhK3SrwrdV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798622000,"id":"chatcmpl-butFQhO4H2rauB85qECknnzhK3SrwrdV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798622000,"id":"chatcmpl-butFQhO4H2rauB85qECknnzhK3SrwrdV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798622000,"id":"chatcmpl-butFQhO4H2rauB85qECknnzhK3SrwrdV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798622000,"id":"chatcmpl-butFQhO4H2rauB85qECknnzhK3SrwrdV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622000,"id":"chatcmpl-butFQhO4H2rauB85qECknnzhK3SrwrdV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622000,"id":"chatcmpl-butFQhO4H2rauB85qECknnzhK3SrwrdV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":14.833,"prompt_per_token_ms":14.833,"prompt_per_second":67.41724533135576,"predicted_n":7,"predicted_ms":113.645,"predicted_per_token_ms":16.235,"predicted_per_second":61.59531875577457}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v5rcq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp67p5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqez6odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx26tdzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggefkjdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsc34frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622000,"id":"chatcmpl-9lEwL4drgRwASQYla69uR11dYVd6bKwH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798622000,"id":"chatcmpl-9lEwL4drgRwASQYla69uR11dYVd6bKwH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798622000,"id":"chatcmpl-9lEwL4drgRwASQYla69uR11dYVd6bKwH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622001,"id":"chatcmpl-9lEwL4drgRwASQYla69uR11dYVd6bKwH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622001,"id":"chatcmpl-9lEwL4drgRwASQYla69uR11dYVd6bKwH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":10.816,"prompt_per_token_ms":10.816,"prompt_per_second":92.45562130177514,"predicted_n":4,"predicted_ms":45.494,"predicted_per_token_ms":11.3735,"predicted_per_second":87.92368224381237}}

        data: [DONE]

...
