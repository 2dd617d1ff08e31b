# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:59:38Z', release: 4}
  exchanges: 24
  cells:
    string-of-words whole:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      - [' Next']
      - [' Next']
      - [' Next']
    string-of-words whole 3 bare-string:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      varies: {cell: string-of-words whole, attempt: 3, code: bare-string, mode: whole, case: '{"id":"string-of-words","emits":["Yes","."," Next"," step"," is"],"stop":[" Next"],"variants":{"taken":{"text":"Yes.","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string"}'}
    string-of-words whole 3 other-tokens:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      varies: {cell: string-of-words whole, attempt: 3, code: other-tokens, mode: whole, case: '{"id":"string-of-words","emits":[{"bytes":"596573"},{"bytes":"2e"},{"bytes":"20"},{"bytes":"4e"},{"bytes":"65"},{"bytes":"78"},{"bytes":"74"},{"bytes":"2073746570"},{"bytes":"206973"}],"stop":" Next","variants":{"taken":{"text":"Yes.","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string"}'}
    string-of-words stream:
      fingerprint: 9524322a52c5
      recording: 0
      way: scripted
      stops:
      - [' Next']
      - [' Next']
      backing: {server-error: 2}
    string-of-newline whole:
      fingerprint: 6b09e32f29d2
      recording: 0
      way: scripted
      stops:
      - - "\n"
      - - "\n"
      backing: {server-error: 1}
    string-of-newline whole 1 bare-string:
      fingerprint: 6b09e32f29d2
      recording: 0
      way: scripted
      stops:
      - - "\n"
      varies: {cell: string-of-newline whole, attempt: 1, code: bare-string, mode: whole, case: '{"id":"string-of-newline","emits":["first","\n","second"],"stop":["\n"],"variants":{"taken":{"text":"first","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string"}'}
    string-of-newline stream:
      fingerprint: 6b09e32f29d2
      recording: 0
      way: scripted
      stops:
      - - "\n"
      - - "\n"
      backing: {server-error: 3}
interactions:
- stopcheck:
    cells: [string-of-words whole, string-of-words whole 3 bare-string]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:59:39.952955469Z","message":{"role":"assistant","content":"Yes. Next step is"},"done":true,"done_reason":"stop","total_duration":98699915,"load_duration":6629950,"prompt_eval_count":338,"prompt_eval_duration":77248954,"eval_count":6,"eval_duration":9263529}'
- stopcheck:
    cells: [string-of-words whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": " Next", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-words whole]
    role: control
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:59:42.67863613Z","message":{"role":"assistant","content":"Yes. Next step is"},"done":true,"done_reason":"stop","total_duration":6500868,"load_duration":2101834,"prompt_eval_count":338,"prompt_eval_duration":860430,"eval_count":6,"eval_duration":2156845}'
- stopcheck:
    cells: [string-of-words whole]
    role: reply
    attempt: 1
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": " Next", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-words whole]
    role: control
    attempt: 2
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:59:46.170873792Z","message":{"role":"assistant","content":"Yes. Next step is"},"done":true,"done_reason":"stop","total_duration":7396134,"load_duration":1925544,"prompt_eval_count":338,"prompt_eval_duration":689881,"eval_count":6,"eval_duration":3355691}'
- stopcheck:
    cells: [string-of-words whole]
    role: reply
    attempt: 2
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": " Next", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-words whole]
    role: control
    attempt: 3
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:59:51.14526087Z","message":{"role":"assistant","content":"Yes. Next step is"},"done":true,"done_reason":"stop","total_duration":12189405,"load_duration":2737674,"prompt_eval_count":338,"prompt_eval_duration":923669,"eval_count":6,"eval_duration":1620262}'
- stopcheck:
    cells: [string-of-words whole]
    role: reply
    attempt: 3
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": " Next", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-words whole 3 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" Next"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T07:00:07.895618677Z","message":{"role":"assistant","content":"Yes."},"done":true,"done_reason":"stop","total_duration":75394403,"load_duration":7985247,"prompt_eval_count":338,"prompt_eval_duration":31181405,"eval_count":3,"eval_duration":3482780}'
- stopcheck:
    cells: [string-of-words whole 3 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tkrk3cnpbcccccccccccccccccccccccccccccccccccccccvr7t3ssopcccccccccccccccccccccccccccccccccccccccg3z2ofcr7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjtqtctb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb23koxx3bl333333333333333333333333333333333333333cg3g7wryurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T07:00:07.897622618Z","message":{"role":"assistant","content":"Yes. Next step is"},"done":true,"done_reason":"stop","total_duration":75376098,"load_duration":5314237,"prompt_eval_count":338,"prompt_eval_duration":29346280,"eval_count":10,"eval_duration":37301651}'
- stopcheck:
    cells: [string-of-words whole 3 other-tokens]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": " Next", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tkrk3cnpbcccccccccccccccccccccccccccccccccccccccvr7t3ssopcccccccccccccccccccccccccccccccccccccccg3z2ofcr7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjtqtctb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb23koxx3bl333333333333333333333333333333333333333cg3g7wryurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:59:53.94122637Z","message":{"role":"assistant","content":"Yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:53.944060865Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:53.952425512Z","message":{"role":"assistant","content":" Next"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:53.952433707Z","message":{"role":"assistant","content":" step"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:53.95269133Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:53.952696519Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":21070249,"load_duration":3417617,"prompt_eval_count":338,"prompt_eval_duration":753921,"eval_count":6,"eval_duration":9329594}
- stopcheck:
    cells: [string-of-words stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": " Next", "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-words stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:59:59.06893866Z","message":{"role":"assistant","content":"Yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:59.073497804Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:59.074437312Z","message":{"role":"assistant","content":" Next"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:59.075051592Z","message":{"role":"assistant","content":" step"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:59.07571831Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:59.075853383Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13091284,"load_duration":3961014,"prompt_eval_count":338,"prompt_eval_duration":880799,"eval_count":6,"eval_duration":6765273}
- stopcheck:
    cells: [string-of-words stream]
    role: reply
    attempt: 1
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": " Next", "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tk3pbcccccccccccccccccccccccccccccccccccccccccccvr5opcccccccccccccccccccccccccccccccccccccccccccg3br7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhjpb3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb232bl3333333333333333333333333333333333333333333cgxyurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-newline whole, string-of-newline whole 1 bare-string]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:59:39.944975432Z","message":{"role":"assistant","content":"first\nsecond"},"done":true,"done_reason":"stop","total_duration":90583814,"load_duration":7159281,"prompt_eval_count":338,"prompt_eval_duration":77336458,"eval_count":4,"eval_duration":3733518}'
- stopcheck:
    cells: [string-of-newline whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "\n", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-newline whole]
    role: control
    attempt: 1
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:59:53.963513426Z","message":{"role":"assistant","content":"first\nsecond"},"done":true,"done_reason":"stop","total_duration":11646470,"load_duration":3410233,"prompt_eval_count":338,"prompt_eval_duration":4927072,"eval_count":4,"eval_duration":1989183}'
- stopcheck:
    cells: [string-of-newline whole]
    role: reply
    attempt: 1
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "\n", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-newline whole 1 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T07:00:07.801008907Z","message":{"role":"assistant","content":"first"},"done":true,"done_reason":"stop","total_duration":6617967,"load_duration":2114738,"prompt_eval_count":338,"prompt_eval_duration":722733,"eval_count":2,"eval_duration":615572}'
- stopcheck:
    cells: [string-of-newline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:59:58.416937163Z","message":{"role":"assistant","content":"first"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:58.416952431Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:58.41702641Z","message":{"role":"assistant","content":"second"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:59:58.417035537Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14519106,"load_duration":9630586,"prompt_eval_count":338,"prompt_eval_duration":723063,"eval_count":4,"eval_duration":1182113}
- stopcheck:
    cells: [string-of-newline stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "\n", "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-of-newline stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T07:00:02.057546084Z","message":{"role":"assistant","content":"first"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T07:00:02.057850313Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T07:00:02.058750428Z","message":{"role":"assistant","content":"second"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T07:00:02.058914285Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13545975,"load_duration":8183769,"prompt_eval_count":338,"prompt_eval_duration":921534,"eval_count":4,"eval_duration":1370516}
- stopcheck:
    cells: [string-of-newline stream]
    role: reply
    attempt: 1
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "\n", "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ezmccccccccccccccccccccccccccccccccccccccccccccc3yvccccccccccccccccccccccccccccccccccccccccccccc6r6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgumbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3d333333333333333333333333333333333333333333333talrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
