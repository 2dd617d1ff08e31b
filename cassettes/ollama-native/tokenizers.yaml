# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:40:56Z', release: 2}
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:20:59Z', release: 3}
  exchanges: 60
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token whole list-order:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - .
        - "\n"
      varies: [two-stops-in-a-real-token whole, list-order, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":[".","\n"],"echo":false}']
    two-stops-in-a-real-token whole several-stops:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - [.]
      varies: [two-stops-in-a-real-token whole, several-stops, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":["."],"echo":false}']
    two-stops-in-a-real-token whole inside-token:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, inside-token, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole other-tokens:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, other-tokens, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole stop-text:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - [A, B]
      varies: [two-stops-in-a-real-token whole, stop-text, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"4241"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["A","B"],"echo":false}']
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      backing: {list-order-wins: 1}
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:21.340303617Z","message":{"role":"assistant","content":"one END of it"},"done":true,"done_reason":"stop","total_duration":444257919,"load_duration":22113610,"prompt_eval_count":338,"prompt_eval_duration":360357105,"eval_count":5,"eval_duration":14041558}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:21.424040204Z","message":{"role":"assistant","content":"one "},"done":true,"done_reason":"stop","total_duration":80303866,"load_duration":39389434,"prompt_eval_count":338,"prompt_eval_duration":4319622,"eval_count":2,"eval_duration":28113906}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:21.483546267Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:21.483557637Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:21.492440171Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:21.512204439Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:21.513116936Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":69268557,"load_duration":7614712,"prompt_eval_count":338,"prompt_eval_duration":1139608,"eval_count":5,"eval_duration":45884734}
- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:21.580671758Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:21.599869733Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:21.600022028Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":70757430,"load_duration":24751275,"prompt_eval_count":338,"prompt_eval_duration":1118490,"eval_count":2,"eval_duration":31024055}
- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:21.691601437Z","message":{"role":"assistant","content":"one"},"done":true,"done_reason":"stop","total_duration":58969461,"load_duration":13802763,"prompt_eval_count":338,"prompt_eval_duration":1497902,"eval_count":2,"eval_duration":20234091}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:21.745974464Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:21.751609336Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":56154015,"load_duration":24168705,"prompt_eval_count":338,"prompt_eval_duration":1452137,"eval_count":2,"eval_duration":20187667}
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:22.150026853Z","message":{"role":"assistant","content":"one END of it"},"done":true,"done_reason":"stop","total_duration":385950448,"load_duration":46833915,"prompt_eval_count":338,"prompt_eval_duration":307386366,"eval_count":6,"eval_duration":19762513}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:22.221064873Z","message":{"role":"assistant","content":"one"},"done":true,"done_reason":"stop","total_duration":65108490,"load_duration":15083439,"prompt_eval_count":338,"prompt_eval_duration":3919044,"eval_count":3,"eval_duration":28205853}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:22.300789513Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:22.324271616Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:22.338654916Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:22.338677201Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:22.357626026Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:22.360076277Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":133729052,"load_duration":40419723,"prompt_eval_count":338,"prompt_eval_duration":15017886,"eval_count":6,"eval_duration":58093248}
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:22.418513817Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:22.440629804Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":75875477,"load_duration":23770401,"prompt_eval_count":338,"prompt_eval_duration":18747261,"eval_count":3,"eval_duration":22059711}
- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:22.866345004Z","message":{"role":"assistant","content":"oneEND of it"},"done":true,"done_reason":"stop","total_duration":409797358,"load_duration":31793790,"prompt_eval_count":338,"prompt_eval_duration":328621715,"eval_count":5,"eval_duration":26744661}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:22.92215607Z","message":{"role":"assistant","content":"one"},"done":true,"done_reason":"stop","total_duration":50421038,"load_duration":27662775,"prompt_eval_count":338,"prompt_eval_duration":1069339,"eval_count":2,"eval_duration":4293569}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:23.003434725Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.004854082Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.011472432Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.023249896Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.026993982Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":100543077,"load_duration":24309755,"prompt_eval_count":338,"prompt_eval_duration":11613548,"eval_count":5,"eval_duration":27555558}
- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:23.071596806Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.073307955Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":38074904,"load_duration":11562504,"prompt_eval_count":338,"prompt_eval_duration":12661769,"eval_count":2,"eval_duration":1641869}
- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:23.196862821Z","message":{"role":"assistant","content":"oneEND of it"},"done":true,"done_reason":"stop","total_duration":92323568,"load_duration":39266918,"prompt_eval_count":338,"prompt_eval_duration":7739681,"eval_count":5,"eval_duration":21426590}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:23.271989747Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.290189274Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.296276417Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.311935267Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:23.316201335Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":68241081,"load_duration":9827393,"prompt_eval_count":338,"prompt_eval_duration":12262228,"eval_count":5,"eval_duration":25504670}
- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["▁END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:23.773255913Z","message":{"role":"assistant","content":"one END of it"},"done":true,"done_reason":"stop","total_duration":435766687,"load_duration":17202982,"prompt_eval_count":338,"prompt_eval_duration":331363957,"eval_count":5,"eval_duration":73037428}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["▁END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:24.434521405Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:24.455247162Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:24.471938924Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:24.481921517Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:24.496378714Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":702780384,"load_duration":34816195,"prompt_eval_count":338,"prompt_eval_duration":261765209,"eval_count":5,"eval_duration":63841726}
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:24.87806003Z\",\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":373367263,\"load_duration\":48395105,\"prompt_eval_count\":338,\"prompt_eval_duration\":210024032,\"eval_count\":8,\"eval_duration\":70850132}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"options\": {\"stop\": [\"\U0001F9A9\"], \"num_predict\": 64, \"temperature\": 0}, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:24.960056488Z","message":{"role":"assistant","content":"one"},"done":true,"done_reason":"stop","total_duration":77558775,"load_duration":34076110,"prompt_eval_count":338,"prompt_eval_duration":1124758,"eval_count":5,"eval_duration":37472877}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:25.003727907Z\",\"message\":{\"role\":\"assistant\",\"content\":\"one\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:25.029005375Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\U0001F9A9\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:25.054662664Z\",\"message\":{\"role\":\"assistant\",\"content\":\" of\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:25.063262569Z\",\"message\":{\"role\":\"assistant\",\"content\":\" it\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:25.074740831Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":99169655,\"load_duration\":13714025,\"prompt_eval_count\":338,\"prompt_eval_duration\":11952370,\"eval_count\":8,\"eval_duration\":68500760}\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"options\": {\"stop\": [\"\U0001F9A9\"], \"num_predict\": 64, \"temperature\": 0}, \"stream\": true, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:25.161936508Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.204167373Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":124182110,"load_duration":59270347,"prompt_eval_count":338,"prompt_eval_duration":1090288,"eval_count":5,"eval_duration":30059149}
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:25.589853155Z","message":{"role":"assistant","content":"one\nUser: of it"},"done":true,"done_reason":"stop","total_duration":380364766,"load_duration":38014866,"prompt_eval_count":338,"prompt_eval_duration":279713434,"eval_count":7,"eval_duration":28138011}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nUser:"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:25.647357026Z","message":{"role":"assistant","content":"one"},"done":true,"done_reason":"stop","total_duration":53367500,"load_duration":18749996,"prompt_eval_count":338,"prompt_eval_duration":1145842,"eval_count":4,"eval_duration":2429121}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:25.695924411Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.71050321Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.710520365Z","message":{"role":"assistant","content":"User"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.725311754Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.725328451Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.72646565Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.732229236Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":64674266,"load_duration":8392244,"prompt_eval_count":338,"prompt_eval_duration":3160508,"eval_count":7,"eval_duration":34341929}
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nUser:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:25.809462394Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:25.82503407Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":90696512,"load_duration":35052536,"prompt_eval_count":338,"prompt_eval_duration":1053241,"eval_count":4,"eval_duration":42691860}
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:26.090983324Z","message":{"role":"assistant","content":"one,a ✓ of it"},"done":true,"done_reason":"stop","total_duration":255595879,"load_duration":15406262,"prompt_eval_count":338,"prompt_eval_duration":183817500,"eval_count":8,"eval_duration":28603399}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a "], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:26.161404207Z","message":{"role":"assistant","content":"one,"},"done":true,"done_reason":"stop","total_duration":67970172,"load_duration":21246252,"prompt_eval_count":338,"prompt_eval_duration":1130577,"eval_count":4,"eval_duration":2920286}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:26.21914393Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.230062003Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.236817209Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.263562128Z","message":{"role":"assistant","content":" ✓"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.263954638Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.263961417Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.263998898Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":79409797,"load_duration":15801021,"prompt_eval_count":338,"prompt_eval_duration":1437516,"eval_count":8,"eval_duration":44144295}
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a "], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:26.296462137Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.305106042Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.324155098Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":57780079,"load_duration":13956980,"prompt_eval_count":338,"prompt_eval_duration":1131501,"eval_count":4,"eval_duration":20445504}
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:26.72015413Z","message":{"role":"assistant","content":"one E"},"done":true,"done_reason":"length","total_duration":389808505,"load_duration":29952474,"prompt_eval_count":338,"prompt_eval_duration":317677052,"eval_count":3,"eval_duration":3165451}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:26.796309712Z","message":{"role":"assistant","content":"one E"},"done":true,"done_reason":"length","total_duration":72147471,"load_duration":16332661,"prompt_eval_count":338,"prompt_eval_duration":12191042,"eval_count":3,"eval_duration":11388220}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:26.865627903Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.872256314Z","message":{"role":"assistant","content":" E"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.884605806Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":70912445,"load_duration":20137595,"prompt_eval_count":338,"prompt_eval_duration":7431482,"eval_count":3,"eval_duration":12831461}
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:26.928933806Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.94828669Z","message":{"role":"assistant","content":" E"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:26.948324354Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":59133127,"load_duration":11843021,"prompt_eval_count":338,"prompt_eval_duration":15203193,"eval_count":3,"eval_duration":8912135}
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:27.320063364Z","message":{"role":"assistant","content":"one[INST] of it"},"done":true,"done_reason":"stop","total_duration":358029601,"load_duration":38802683,"prompt_eval_count":338,"prompt_eval_duration":272437773,"eval_count":7,"eval_duration":25747380}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["[INST]", "</s>"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:27.355962751Z","message":{"role":"assistant","content":"one"},"done":true,"done_reason":"stop","total_duration":29820221,"load_duration":3112982,"prompt_eval_count":338,"prompt_eval_duration":17662304,"eval_count":4,"eval_duration":3935916}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:27.394007104Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:27.416150387Z","message":{"role":"assistant","content":"["},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:27.424329141Z","message":{"role":"assistant","content":"INST"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:27.431228832Z","message":{"role":"assistant","content":"]"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:27.472351249Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:27.472363567Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:27.479878582Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":117310732,"load_duration":14189141,"prompt_eval_count":338,"prompt_eval_duration":9688610,"eval_count":7,"eval_duration":80644341}
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["[INST]", "</s>"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:27.560286732Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:27.57275006Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":52696956,"load_duration":12427469,"prompt_eval_count":338,"prompt_eval_duration":1046603,"eval_count":4,"eval_duration":30133930}
- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:27.924368858Z","message":{"role":"assistant","content":"one\u003c|mark|\u003eEND of it"},"done":true,"done_reason":"stop","total_duration":311248883,"load_duration":15702935,"prompt_eval_count":338,"prompt_eval_duration":246631268,"eval_count":6,"eval_duration":25813130}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:27.985726942Z","message":{"role":"assistant","content":"one\u003c|mark|\u003e"},"done":true,"done_reason":"stop","total_duration":54982170,"load_duration":17625409,"prompt_eval_count":338,"prompt_eval_duration":1124701,"eval_count":3,"eval_duration":1700714}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:28.038867602Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:28.06414159Z","message":{"role":"assistant","content":"\u003c|mark|\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:28.064170849Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:28.084527482Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:28.084537378Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:28.084601139Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":80606341,"load_duration":16721763,"prompt_eval_count":338,"prompt_eval_duration":10637313,"eval_count":6,"eval_duration":34673441}
- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:41:28.128704229Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:28.149444772Z","message":{"role":"assistant","content":"\u003c|mark|\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:28.149772957Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":59691157,"load_duration":16084037,"prompt_eval_count":338,"prompt_eval_duration":8863610,"eval_count":3,"eval_duration":12430690}
- stopcheck:
    cells: [two-stops-in-a-real-token whole, two-stops-in-a-real-token whole list-order, two-stops-in-a-real-token whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:43.786753633Z","message":{"role":"assistant","content":"It is done.\nNext one"},"done":true,"done_reason":"stop","total_duration":419716441,"load_duration":32889882,"prompt_eval_count":338,"prompt_eval_duration":175159519,"eval_count":7,"eval_duration":192292814}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n", "."], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:43.97722137Z","message":{"role":"assistant","content":"It is done."},"done":true,"done_reason":"stop","total_duration":100046620,"load_duration":70510081,"prompt_eval_count":338,"prompt_eval_duration":1346327,"eval_count":4,"eval_duration":23074333}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [".", "\n"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:44.075614215Z","message":{"role":"assistant","content":"It is done"},"done":true,"done_reason":"stop","total_duration":27311688,"load_duration":3127877,"prompt_eval_count":338,"prompt_eval_duration":1211093,"eval_count":4,"eval_duration":7330885}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [".", "\n"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.947387996Z","message":{"role":"assistant","content":"It is done"},"done":true,"done_reason":"stop","total_duration":34212010,"load_duration":10024098,"prompt_eval_count":338,"prompt_eval_duration":1331114,"eval_count":4,"eval_duration":12248876}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["."], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:53.051638813Z","message":{"role":"assistant","content":"It is done"},"done":true,"done_reason":"stop","total_duration":81784594,"load_duration":47631829,"prompt_eval_count":338,"prompt_eval_duration":1305899,"eval_count":4,"eval_duration":4491011}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token, two-stops-in-a-real-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:53.249843182Z","message":{"role":"assistant","content":"It is done.\nNext one"},"done":true,"done_reason":"stop","total_duration":173859653,"load_duration":9077981,"prompt_eval_count":338,"prompt_eval_duration":139788857,"eval_count":8,"eval_duration":17342868}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n", "."], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:53.327736486Z","message":{"role":"assistant","content":"It is done"},"done":true,"done_reason":"stop","total_duration":52240831,"load_duration":24294702,"prompt_eval_count":338,"prompt_eval_duration":1201786,"eval_count":4,"eval_duration":7084204}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n", "."], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:53.419619194Z","message":{"role":"assistant","content":"It is done"},"done":true,"done_reason":"stop","total_duration":61168628,"load_duration":37071750,"prompt_eval_count":338,"prompt_eval_duration":1252211,"eval_count":4,"eval_duration":8407096}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:53.640884778Z","message":{"role":"assistant","content":"It is doneBANext one"},"done":true,"done_reason":"stop","total_duration":209388880,"load_duration":36021339,"prompt_eval_count":338,"prompt_eval_duration":140796929,"eval_count":7,"eval_duration":14480525}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["A", "B"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:53.705632714Z","message":{"role":"assistant","content":"It is doneB"},"done":true,"done_reason":"stop","total_duration":37119394,"load_duration":7192016,"prompt_eval_count":338,"prompt_eval_duration":1207423,"eval_count":4,"eval_duration":13910166}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["B", "A"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:53.793608077Z","message":{"role":"assistant","content":"It is done"},"done":true,"done_reason":"stop","total_duration":71332748,"load_duration":45244255,"prompt_eval_count":338,"prompt_eval_duration":7068845,"eval_count":4,"eval_duration":12603382}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:44.279890381Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.290097119Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.290118039Z","message":{"role":"assistant","content":" done"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.290188898Z","message":{"role":"assistant","content":".\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.292468899Z","message":{"role":"assistant","content":"Next"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.299607105Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.307651848Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":224409885,"load_duration":156856436,"prompt_eval_count":338,"prompt_eval_duration":1400599,"eval_count":7,"eval_duration":16405628}
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n", "."], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:44.435885243Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.460392425Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.460608922Z","message":{"role":"assistant","content":" done"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.460771617Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.460921278Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":95163794,"load_duration":46387009,"prompt_eval_count":338,"prompt_eval_duration":13199954,"eval_count":4,"eval_duration":28886645}
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [".", "\n"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:44.595129172Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.595683098Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.595699048Z","message":{"role":"assistant","content":" done"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.595794569Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":44250467,"load_duration":13315230,"prompt_eval_count":338,"prompt_eval_duration":3997951,"eval_count":4,"eval_duration":7675456}
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "logprobs": true, "stream": false, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:43.801113697Z","message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"done":true,"done_reason":"stop","logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]},{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]},{"token":"\n","logprob":0,"bytes":[10]},{"token":"User","logprob":0,"bytes":[85,115,101,114]},{"token":":","logprob":0,"bytes":[58]},{"token":" Hi","logprob":0,"bytes":[32,72,105]},{"token":" again","logprob":0,"bytes":[32,97,103,97,105,110]}],"total_duration":353898754,"load_duration":68573718,"prompt_eval_count":338,"prompt_eval_duration":163568374,"eval_count":8,"eval_duration":39703477}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nUser:"], "num_predict": 64, "temperature": 0}, "logprobs": true, "stream": false, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:43.963781446Z","message":{"role":"assistant","content":"Hello there"},"done":true,"done_reason":"stop","logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]},{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]}],"total_duration":125470757,"load_duration":66837066,"prompt_eval_count":338,"prompt_eval_duration":5382572,"eval_count":5,"eval_duration":26213783}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "logprobs": true, "stream": true, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:44.163876364Z","message":{"role":"assistant","content":"Hello"},"done":false,"logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.163894984Z","message":{"role":"assistant","content":" there"},"done":false,"logprobs":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.164007342Z","message":{"role":"assistant","content":"\n"},"done":false,"logprobs":[{"token":"\n","logprob":0,"bytes":[10]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.164020599Z","message":{"role":"assistant","content":"User"},"done":false,"logprobs":[{"token":"User","logprob":0,"bytes":[85,115,101,114]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.17157978Z","message":{"role":"assistant","content":":"},"done":false,"logprobs":[{"token":":","logprob":0,"bytes":[58]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.175666116Z","message":{"role":"assistant","content":" Hi"},"done":false,"logprobs":[{"token":" Hi","logprob":0,"bytes":[32,72,105]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.183621571Z","message":{"role":"assistant","content":" again"},"done":false,"logprobs":[{"token":" again","logprob":0,"bytes":[32,97,103,97,105,110]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.189622882Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":150305791,"load_duration":96676566,"prompt_eval_count":338,"prompt_eval_duration":7160897,"eval_count":8,"eval_duration":31705452}
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nUser:"], "num_predict": 64, "temperature": 0}, "logprobs": true, "stream": true, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:44.260338324Z","message":{"role":"assistant","content":"Hello"},"done":false,"logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.271165863Z","message":{"role":"assistant","content":" there"},"done":false,"logprobs":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]}]}
        {"model":"scripted","created_at":"2026-12-27T11:21:44.271180569Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":71565143,"load_duration":40908810,"prompt_eval_count":338,"prompt_eval_duration":6488107,"eval_count":5,"eval_duration":11774560}
