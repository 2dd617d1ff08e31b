# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:20:59Z', release: 3}
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:35:33Z'}
  exchanges: 41
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', server-error]
    bare-string whole bare-string:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bare-string whole, bare-string, whole, '{"id":"bare-string","emits":["Hello",",","END"," of"," the"," text"],"stop":["END"],"variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","source":"https://github.com/ollama/ollama/issues/5545"}']
    bare-string whole other-tokens:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bare-string whole, other-tokens, whole, '{"id":"bare-string","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","source":"https://github.com/ollama/ollama/issues/5545"}']
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', server-error]
    bare-string-is-one-stop whole:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop stream:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    empty-list whole:
      fingerprint: 4d3b23c3e03d
      recording: 1
      way: scripted
      stops:
      - []
    empty-list stream:
      fingerprint: 4d3b23c3e03d
      recording: 1
      way: scripted
      stops:
      - []
    empty-string whole:
      fingerprint: 713620b4550b
      recording: 1
      way: scripted
      stops:
      - ['']
    empty-string stream:
      fingerprint: 713620b4550b
      recording: 1
      way: scripted
      stops:
      - ['']
    duplicate whole:
      fingerprint: fe942a9a2fcf
      recording: 1
      way: scripted
      stops:
      - [END, END]
    duplicate stream:
      fingerprint: fe942a9a2fcf
      recording: 1
      way: scripted
      stops:
      - [END, END]
    longer-than-reply whole:
      fingerprint: f8aeca277d77
      recording: 1
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    longer-than-reply stream:
      fingerprint: f8aeca277d77
      recording: 1
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    fourth-stop whole:
      fingerprint: bb137ea70e12
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fourth-stop stream:
      fingerprint: bb137ea70e12
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    sixth-stop whole:
      fingerprint: e816dd112f06
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    sixth-stop stream:
      fingerprint: e816dd112f06
      recording: 1
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    thirty-third-stop whole:
      fingerprint: fce9094b6906
      recording: 1
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    thirty-third-stop stream:
      fingerprint: fce9094b6906
      recording: 1
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out whole:
      fingerprint: 00440b4aeb2a
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out stream:
      fingerprint: 00440b4aeb2a
      recording: 1
      way: scripted
      stops:
      - [<|mark|>]
    model-stops whole:
      fingerprint: 308aaef7f4eb
      recording: 1
      way: scripted
      stops:
      - [END]
    model-stops stream:
      fingerprint: 308aaef7f4eb
      recording: 1
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [bare-string whole, bare-string whole bare-string]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:30.537302538Z","message":{"role":"assistant","content":"Hello,END of the text"},"done":true,"done_reason":"stop","total_duration":204684868,"load_duration":7490319,"prompt_eval_count":338,"prompt_eval_duration":166334464,"eval_count":7,"eval_duration":24706730}'
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [bare-string whole bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:45.392014996Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":179816770,"load_duration":16006703,"prompt_eval_count":338,"prompt_eval_duration":148846246,"eval_count":3,"eval_duration":7870392}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:45.826215048Z","message":{"role":"assistant","content":"Hello,END of the text"},"done":true,"done_reason":"stop","total_duration":370849936,"load_duration":147368020,"prompt_eval_count":338,"prompt_eval_duration":188394398,"eval_count":9,"eval_duration":29911637}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [bare-string stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:37.535803997Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:37.535819184Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:37.535924903Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:37.535933038Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:37.539485057Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:37.542798342Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:37.547708617Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":260174561,"load_duration":12045408,"prompt_eval_count":338,"prompt_eval_duration":216879625,"eval_count":7,"eval_duration":20330143}
- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:36.983402589Z","message":{"role":"assistant","content":"Do Not Enter this room"},"done":true,"done_reason":"stop","total_duration":291934895,"load_duration":68707427,"prompt_eval_count":338,"prompt_eval_duration":203243528,"eval_count":6,"eval_duration":11600954}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:43.038029592Z","message":{"role":"assistant","content":"Do Not Enter this room"},"done":true,"done_reason":"stop","total_duration":450074840,"load_duration":27684774,"prompt_eval_count":338,"prompt_eval_duration":186508757,"eval_count":6,"eval_duration":211951909}'
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:43.185016433Z","message":{"role":"assistant","content":"Do"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.19784656Z","message":{"role":"assistant","content":" Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.197868119Z","message":{"role":"assistant","content":" Enter"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.210599999Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.216677671Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.232151658Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":168637266,"load_duration":80303899,"prompt_eval_count":338,"prompt_eval_duration":1876918,"eval_count":6,"eval_duration":46684091}
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:43.352957198Z","message":{"role":"assistant","content":"Do"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.383841191Z","message":{"role":"assistant","content":" Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.383858215Z","message":{"role":"assistant","content":" Enter"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.383976836Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.383985725Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.399509319Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":94463077,"load_duration":18437193,"prompt_eval_count":338,"prompt_eval_duration":3865257,"eval_count":6,"eval_duration":43937437}
- stopcheck:
    cells: [empty-list whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.836475305Z","message":{"role":"assistant","content":"Hello,END of the text"},"done":true,"done_reason":"stop","total_duration":53994760,"load_duration":2976389,"prompt_eval_count":338,"prompt_eval_duration":37934384,"eval_count":7,"eval_duration":8938239}'
- stopcheck:
    cells: [empty-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.542090375Z","message":{"role":"assistant","content":"Hello,END of the text"},"done":true,"done_reason":"stop","total_duration":64179821,"load_duration":2535522,"prompt_eval_count":338,"prompt_eval_duration":53720000,"eval_count":7,"eval_duration":5665571}'
- stopcheck:
    cells: [empty-list stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.858408818Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.862531378Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.862549577Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.863070391Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.863215594Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.863355808Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.863534544Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10013943,"load_duration":2390392,"prompt_eval_count":338,"prompt_eval_duration":1012979,"eval_count":7,"eval_duration":4521186}
- stopcheck:
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.552761456Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.554795514Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.555641359Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.556587375Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.557146827Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.557853197Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.558520308Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13828170,"load_duration":3540079,"prompt_eval_count":338,"prompt_eval_duration":1061687,"eval_count":7,"eval_duration":5588369}
- stopcheck:
    cells: [empty-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [""], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.567678961Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6482765,"load_duration":3381458,"prompt_eval_count":338,"prompt_eval_duration":975970,"eval_count":1}'
- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [""], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.578601908Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8468126,"load_duration":5555730,"prompt_eval_count":338,"prompt_eval_duration":964475,"eval_count":1}
- stopcheck:
    cells: [duplicate whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.589280982Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":7716621,"load_duration":3162087,"prompt_eval_count":338,"prompt_eval_duration":1029121,"eval_count":3,"eval_duration":1835600}'
- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.599837732Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.601334816Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.602715503Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10786801,"load_duration":4697421,"prompt_eval_count":338,"prompt_eval_duration":1282142,"eval_count":3,"eval_duration":2859688}
- stopcheck:
    cells: [longer-than-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.613904086Z","message":{"role":"assistant","content":"Hello,END of the text"},"done":true,"done_reason":"stop","total_duration":9030385,"load_duration":2381842,"prompt_eval_count":338,"prompt_eval_duration":1052538,"eval_count":7,"eval_duration":3601167}'
- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.627902081Z","message":{"role":"assistant","content":"Hello,END of the text"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.62791976Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11648200,"load_duration":2680578,"prompt_eval_count":338,"prompt_eval_duration":1218505,"eval_count":7,"eval_duration":5048369}
- stopcheck:
    cells: [fourth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.64059782Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":8226635,"load_duration":3100398,"prompt_eval_count":338,"prompt_eval_duration":1221082,"eval_count":3,"eval_duration":2013841}'
- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.65315157Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.655095288Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.656691605Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11171795,"load_duration":4396563,"prompt_eval_count":338,"prompt_eval_duration":1272875,"eval_count":3,"eval_duration":3541000}
- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.667796902Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":8415052,"load_duration":2273738,"prompt_eval_count":338,"prompt_eval_duration":1251786,"eval_count":3,"eval_duration":2269631}'
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.676847823Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.678679553Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.680005458Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9247393,"load_duration":3430407,"prompt_eval_count":338,"prompt_eval_duration":971545,"eval_count":3,"eval_duration":3191533}
- stopcheck:
    cells: [sixth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "S5", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.691628861Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":9482541,"load_duration":3737750,"prompt_eval_count":338,"prompt_eval_duration":1219346,"eval_count":3,"eval_duration":2242831}'
- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "S5", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.701021315Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.70278347Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.704722553Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10635955,"load_duration":2737965,"prompt_eval_count":338,"prompt_eval_duration":1244299,"eval_count":3,"eval_duration":3835648}
- stopcheck:
    cells: [thirty-third-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.715454193Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":8819583,"load_duration":2983760,"prompt_eval_count":338,"prompt_eval_duration":1234929,"eval_count":3,"eval_duration":2046347}'
- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.723107254Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.724101946Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.724932571Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6833377,"load_duration":2277507,"prompt_eval_count":338,"prompt_eval_duration":960643,"eval_count":3,"eval_duration":1922925}
- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.773370699Z","message":{"role":"assistant","content":"a\u003c|mark|\u003eb tail"},"done":true,"done_reason":"stop","total_duration":46264395,"load_duration":2747651,"prompt_eval_count":338,"prompt_eval_duration":38148308,"eval_count":5,"eval_duration":3064554}'
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.783609406Z","message":{"role":"assistant","content":"a"},"done":true,"done_reason":"stop","total_duration":7996365,"load_duration":3624520,"prompt_eval_count":338,"prompt_eval_duration":1238516,"eval_count":2,"eval_duration":1126624}'
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.791247882Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.792179601Z","message":{"role":"assistant","content":"\u003c|mark|\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.793088042Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.79407421Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.795010175Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9260537,"load_duration":2502877,"prompt_eval_count":338,"prompt_eval_duration":1228853,"eval_count":5,"eval_duration":3659696}
- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.803326511Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.804549531Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6923888,"load_duration":2114059,"prompt_eval_count":338,"prompt_eval_duration":1297668,"eval_count":2,"eval_duration":1165802}
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.855435887Z","message":{"role":"assistant","content":"a\u003c|mark|\u003eb tail"},"done":true,"done_reason":"stop","total_duration":48866044,"load_duration":4559090,"prompt_eval_count":338,"prompt_eval_duration":38562570,"eval_count":7,"eval_duration":3587382}'
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.864541584Z","message":{"role":"assistant","content":"a"},"done":true,"done_reason":"stop","total_duration":7090945,"load_duration":2761928,"prompt_eval_count":338,"prompt_eval_duration":949074,"eval_count":4,"eval_duration":1847449}'
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.873387496Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.87504832Z","message":{"role":"assistant","content":"\u003c|mark"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.875758621Z","message":{"role":"assistant","content":"|\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.876478282Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.877218022Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.87803305Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11306161,"load_duration":2797692,"prompt_eval_count":338,"prompt_eval_duration":1205537,"eval_count":7,"eval_duration":4684151}
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.887317101Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.89095604Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11144750,"load_duration":4699470,"prompt_eval_count":338,"prompt_eval_duration":960770,"eval_count":4,"eval_duration":3676374}
- stopcheck:
    cells: [model-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.95385468Z","message":{"role":"assistant","content":"a"},"done":true,"done_reason":"stop","total_duration":61010084,"load_duration":4124736,"prompt_eval_count":338,"prompt_eval_duration":51662259,"eval_count":2,"eval_duration":2653375}'
- stopcheck:
    cells: [model-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.963719199Z","message":{"role":"assistant","content":"a\u003c|turn|\u003eb"},"done":true,"done_reason":"stop","total_duration":7466931,"load_duration":3096227,"prompt_eval_count":338,"prompt_eval_duration":917215,"eval_count":4,"eval_duration":1868358}'
- stopcheck:
    cells: [model-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.972741867Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.973772567Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":7899631,"load_duration":3355382,"prompt_eval_count":338,"prompt_eval_duration":928921,"eval_count":2,"eval_duration":786996}
- stopcheck:
    cells: [model-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.982745149Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.984046022Z","message":{"role":"assistant","content":"\u003c|turn|\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.985177485Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.986346995Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11048041,"load_duration":4659562,"prompt_eval_count":338,"prompt_eval_duration":953585,"eval_count":4,"eval_duration":3641302}
