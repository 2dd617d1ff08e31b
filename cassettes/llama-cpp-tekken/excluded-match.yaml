# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-tekken, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:23:32Z', tokenizer: tekken_240911.json, edition: 2}
  exchanges: 4
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      spelling:
        53544f50: ['5354', 4f50]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [whole-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-QYJ3H19Y7kxKtWKOMvtkPS54VsAdzKcX","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":372.553,"prompt_per_token_ms":1.7997729468599033,"prompt_per_second":555.6256425260299,"predicted_n":14,"predicted_ms":4675.708,"predicted_per_token_ms":333.97914285714285,"predicted_per_second":2.994198953399143}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-"}}],"created":1798273499,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-UJdzMXOD2ne8Q9z8t41TzFKOSpaaXrL6","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":621.092,"prompt_per_token_ms":3.0004444444444442,"prompt_per_second":333.2839579321582,"predicted_n":3,"predicted_ms":928.038,"predicted_per_token_ms":309.346,"predicted_per_second":3.2326262502182024}}'
- stopcheck:
    cells: [whole-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273500,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273500,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273500,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798273501,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273501,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273502,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273502,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273503,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273504,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ST"}}],"created":1798273505,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"OP"}}],"created":1798273505,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273506,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273506,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273506,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273507,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273507,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":567.277,"prompt_per_token_ms":567.277,"prompt_per_second":1.7628072352660162,"predicted_n":14,"predicted_ms":7045.593,"predicted_per_token_ms":503.2566428571428,"predicted_per_second":1.9870577253043142}}

        data: [DONE]

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273507,"id":"chatcmpl-d2AQXhJHfuPYKAdOjQcY9RxTqI8mBukx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273507,"id":"chatcmpl-d2AQXhJHfuPYKAdOjQcY9RxTqI8mBukx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273508,"id":"chatcmpl-d2AQXhJHfuPYKAdOjQcY9RxTqI8mBukx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273508,"id":"chatcmpl-d2AQXhJHfuPYKAdOjQcY9RxTqI8mBukx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273508,"id":"chatcmpl-d2AQXhJHfuPYKAdOjQcY9RxTqI8mBukx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":376.315,"prompt_per_token_ms":376.315,"prompt_per_second":2.6573482321990887,"predicted_n":3,"predicted_ms":1221.297,"predicted_per_token_ms":407.099,"predicted_per_second":2.4564049530949474}}

        data: [DONE]

...
