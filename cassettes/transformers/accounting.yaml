# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c26fb8f4-34b9-4f54-ab42-4d58279c7f2a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come","role":"assistant"}}],"created":1798234622,"model":"hf","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"741c2cd6-b385-4b01-b7a5-0e66aa90ca26","choices":[{"finish_reason":"stop","index":0,"message":{"content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>>","role":"assistant"}}],"created":1798234623,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":"alpha<<"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":"1-2-3-4"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":"-5-6-7-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":"8-9-0-1"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":"-2-3-4-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":"5-6>>"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" for"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" good"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" while"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" after"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" stop"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" has"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{"content":" come"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"156aed81-35b2-4d25-b052-496327de3da9","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{"content":"alpha<<"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{"content":"1-2-3-4"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{"content":"-5-6-7-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{"content":"8-9-0-1"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{"content":"-2-3-4-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{"content":"5-6>>"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"534c7af1-864f-4b57-8d80-f7426f8378ae","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":"alpha<<"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":"1-2-3-4"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":"-5-6-7-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":"8-9-0-1"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":"-2-3-4-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":"5-6>>"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" then"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" goes"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" on"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" for"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" good"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" while"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" after"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" stop"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" has"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{"content":" come"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20142105-b0b5-458f-a26e-ba517bed2e0a","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360}}

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{"content":"alpha<<"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{"content":"1-2-3-4"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{"content":"-5-6-7-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{"content":"8-9-0-1"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{"content":"-2-3-4-"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{"content":"5-6>>"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c2cd464a-c582-42b0-971c-e64f44deeba1","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9b325c30-97b5-4e9a-8adf-b9d67dd3f8cb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of it","role":"assistant"}}],"created":1798234623,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1150a122-69ce-42b4-a703-479b1d619f86","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234623,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{"content":","},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7af23ddd-720a-4f96-b7a3-ec7ef174eb36","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a781e26e-f152-474b-9461-34975319fe47","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a781e26e-f152-474b-9461-34975319fe47","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a781e26e-f152-474b-9461-34975319fe47","choices":[{"delta":{"content":","},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a781e26e-f152-474b-9461-34975319fe47","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a781e26e-f152-474b-9461-34975319fe47","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a781e26e-f152-474b-9461-34975319fe47","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a781e26e-f152-474b-9461-34975319fe47","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{"content":","},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{"content":" it"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"912ce4ac-4ece-4c64-9977-775a0c9ba4b1","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"145e87a0-578f-4a63-911b-188ef5ee169c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145e87a0-578f-4a63-911b-188ef5ee169c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145e87a0-578f-4a63-911b-188ef5ee169c","choices":[{"delta":{"content":","},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145e87a0-578f-4a63-911b-188ef5ee169c","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145e87a0-578f-4a63-911b-188ef5ee169c","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145e87a0-578f-4a63-911b-188ef5ee169c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"145e87a0-578f-4a63-911b-188ef5ee169c","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

...
