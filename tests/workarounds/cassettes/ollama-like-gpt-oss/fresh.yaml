# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gpt-oss, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:38:27Z', release: 4, like: gpt-oss}
  exchanges: 29
  cells:
    stop-in-call whole:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
      - ['###']
      - ['###']
      - ['###']
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    stop-in-call stream:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
      - ['###']
      backing: {server-error: 2}
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-before-argument whole:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-before-argument stream:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call whole:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
      - []
      backing: {server-error: 1}
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call whole 1 at-limit:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
      varies: {cell: limit-in-call whole, attempt: 1, code: at-limit, mode: whole, case: '{"id":"limit-in-call","calls":["red"," green"," blue"," cyan"]}'}
    limit-in-call stream:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
      - []
      backing: {server-error: 3}
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-after-argument whole:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-after-argument stream:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    call-with-unused-stop whole:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    call-with-unused-stop stream:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
interactions:
- stopcheck:
    cells: [stop-in-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-552","object":"chat.completion","created":1798612715,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_9b3upvx8","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}
- stopcheck:
    cells: [stop-in-call whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red ', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [stop-in-call whole]
    role: control
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-742","object":"chat.completion","created":1798612718,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_409nxj5g","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}
- stopcheck:
    cells: [stop-in-call whole]
    role: reply
    attempt: 1
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red ', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [stop-in-call whole]
    role: control
    attempt: 2
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-58","object":"chat.completion","created":1798612723,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_djis583p","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}
- stopcheck:
    cells: [stop-in-call whole]
    role: reply
    attempt: 2
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red ', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [stop-in-call whole]
    role: control
    attempt: 3
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-913","object":"chat.completion","created":1798612728,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_xlmc1sk7","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}
- stopcheck:
    cells: [stop-in-call whole]
    role: reply
    attempt: 3
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red ', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [stop-in-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798612733,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_xsvgtgry","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-362","object":"chat.completion.chunk","created":1798612733,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-call stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red ', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [stop-in-call stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798612737,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_gh87r4a9","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798612737,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-call stream]
    role: reply
    attempt: 1
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5reoqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj3ferl7iib6rx76sew5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcr5ga3zyqsawhdzhgg2rggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgbs2ji7bz4p37tgkh5vpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpnax3362anbcgkd7ds7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hc4xgwbyllqmt3fy7qd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red ', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [limit-before-argument whole, limit-in-call whole, limit-in-call whole 1 at-limit, limit-after-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-964","object":"chat.completion","created":1798612715,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_nm8msd46","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":20,"total_tokens":500}}
- stopcheck:
    cells: [limit-before-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-34","object":"chat.completion","created":1798612715,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":480,"completion_tokens":7,"total_tokens":487}}
- stopcheck:
    cells: [limit-before-argument stream, limit-in-call stream, limit-after-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-868","object":"chat.completion.chunk","created":1798612715,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_wdu5wq88","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-868","object":"chat.completion.chunk","created":1798612715,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":20,"total_tokens":500}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798612715,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-173","object":"chat.completion.chunk","created":1798612715,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":7,"total_tokens":487}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red green', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [limit-in-call whole]
    role: control
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-981","object":"chat.completion","created":1798612733,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_d2q569tf","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":20,"total_tokens":500}}
- stopcheck:
    cells: [limit-in-call whole]
    role: reply
    attempt: 1
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red green', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [limit-in-call whole 1 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-811","object":"chat.completion","created":1798612748,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_oxzqzjgb","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":20,"total_tokens":500}}
- stopcheck:
    cells: [limit-in-call stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red green', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [limit-in-call stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-741","object":"chat.completion.chunk","created":1798612742,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_9quhb7wg","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-741","object":"chat.completion.chunk","created":1798612742,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":20,"total_tokens":500}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call stream]
    role: reply
    attempt: 1
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"error":{"message":"error parsing tool call: raw='{\"text\": \"red green', err=unexpected end of JSON input","type":"api_error","param":null,"code":null}}
- stopcheck:
    cells: [limit-after-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 19, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-322","object":"chat.completion","created":1798612742,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_qs27hkge","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}
- stopcheck:
    cells: [limit-after-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 19, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rho2qjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx76s4wt5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhgt2mrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgko5wvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkd75sh7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3fygqdd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-597","object":"chat.completion.chunk","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_oe4bq2io","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-597","object":"chat.completion.chunk","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":19,"total_tokens":499}}

        data: [DONE]

- stopcheck:
    cells: [call-with-unused-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rhqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx76s45rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhgtrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgkovpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkd757hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3fygd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-114","object":"chat.completion","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_1cz2atz2","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":18,"total_tokens":498}}
- stopcheck:
    cells: [call-with-unused-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Final Answer to the question:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rhqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx76s45rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhgtrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgkovpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkd757hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3fygd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-666","object":"chat.completion","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_ycni04zy","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":480,"completion_tokens":18,"total_tokens":498}}
- stopcheck:
    cells: [call-with-unused-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rhqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx76s45rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhgtrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgkovpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkd757hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3fygd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-452","object":"chat.completion.chunk","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_z8igl3fz","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-452","object":"chat.completion.chunk","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":18,"total_tokens":498}}

        data: [DONE]

- stopcheck:
    cells: [call-with-unused-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Final Answer to the question:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5rhqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx76s45rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhgtrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgkovpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkd757hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3fygd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-491","object":"chat.completion.chunk","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_6xfnfvlc","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-491","object":"chat.completion.chunk","created":1798612743,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":18,"total_tokens":498}}

        data: [DONE]

...
