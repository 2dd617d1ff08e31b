# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: my-wrapper, protocol: stdio, model: any, version: '', scripted: true, recorded_at: '2026-12-27T07:31:23Z', edition: 2}
  exchanges: 8
  cells:
    turn whole:
      fingerprint: fe3b01634372
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    turn stream:
      fingerprint: fe3b01634372
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    near-miss whole:
      fingerprint: b48b13b51384
      recording: 0
      way: scripted
      stops:
      - [END]
    near-miss stream:
      fingerprint: b48b13b51384
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [turn whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"One tea.\nCustomer: Thanks","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "One tea.\nCustomer: Thanks"}
        {"finish": "stop"}
- stopcheck:
    cells: [turn whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"One tea.","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "One tea."}
        {"finish": "stop"}
- stopcheck:
    cells: [turn stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"One tea.\nCustomer: Thanks","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":8,"total_tokens":81,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "One tea.\nCustomer: Thanks"}
        {"finish": "stop"}
- stopcheck:
    cells: [turn stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"One tea.","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xvkzygbcccccccccccccccccccccccccccccccccccccccccdaryz4fcccccccccccccccccccccccccccccccccccccccccut3rybarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrepjuoycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr633t2d33333333333333333333333333333333333333333fkga7tjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nCustomer:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "One tea."}
        {"finish": "stop"}
- stopcheck:
    cells: [near-miss whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"That is all EN","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "That is all EN"}
        {"finish": "stop"}
- stopcheck:
    cells: [near-miss whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"That is all EN","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "That is all EN"}
        {"finish": "stop"}
- stopcheck:
    cells: [near-miss stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"That is all EN","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "That is all EN"}
        {"finish": "stop"}
- stopcheck:
    cells: [near-miss stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false, "model": "any"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"any","choices":[{"index":0,"message":{"role":"assistant","content":"That is all EN","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "objnccccccccccccccccccccccccccccccccccccccccccccnpvlccccccccccccccccccccccccccccccccccccccccccccq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp3s2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbylv633333333333333333333333333333333333333333333hul6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "That is all EN"}
        {"finish": "stop"}
