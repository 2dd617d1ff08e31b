# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:35:33Z'}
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
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.328135984Z","message":{"role":"assistant","content":"alpha\u003c\u003c1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6\u003e\u003e and then the text goes on for a good while after the stop has come"},"done":true,"done_reason":"stop","total_duration":64029846,"load_duration":2802283,"prompt_eval_count":338,"prompt_eval_duration":38065850,"eval_count":22,"eval_duration":17551216}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.417147352Z","message":{"role":"assistant","content":"alpha"},"done":true,"done_reason":"stop","total_duration":87028491,"load_duration":2437185,"prompt_eval_count":338,"prompt_eval_duration":40023199,"eval_count":6,"eval_duration":6703396}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.432655948Z","message":{"role":"assistant","content":"alpha\u003c\u003c1-2-3-4"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.432665292Z","message":{"role":"assistant","content":"-5-6-7-"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.435059238Z","message":{"role":"assistant","content":"8-9-0-1"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.435068521Z","message":{"role":"assistant","content":"-2-3-4-"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.435294695Z","message":{"role":"assistant","content":"5-6\u003e\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.436081718Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.436702467Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.437769457Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.437780866Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.438271613Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.438851499Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.439306002Z","message":{"role":"assistant","content":" for"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.444724439Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.444735091Z","message":{"role":"assistant","content":" good"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.445070395Z","message":{"role":"assistant","content":" while"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.445084192Z","message":{"role":"assistant","content":" after"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.445374769Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.446161081Z","message":{"role":"assistant","content":" stop"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.448219415Z","message":{"role":"assistant","content":" has"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.448229929Z","message":{"role":"assistant","content":" come"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.448296977Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":27477705,"load_duration":4297165,"prompt_eval_count":338,"prompt_eval_duration":1143940,"eval_count":22,"eval_duration":16367565}
- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.463276233Z","message":{"role":"assistant","content":"alpha"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.463300124Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12012862,"load_duration":1946743,"prompt_eval_count":338,"prompt_eval_duration":1973042,"eval_count":6,"eval_duration":5389317}
- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "logprobs": true, "stream": false, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.415828235Z","message":{"role":"assistant","content":"Hello,END of it"},"done":true,"done_reason":"stop","logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]},{"token":",","logprob":0,"bytes":[44]},{"token":"EN","logprob":0,"bytes":[69,78]},{"token":"D","logprob":0,"bytes":[68]},{"token":" of","logprob":0,"bytes":[32,111,102]},{"token":" it","logprob":0,"bytes":[32,105,116]}],"total_duration":92390077,"load_duration":2307658,"prompt_eval_count":338,"prompt_eval_duration":37815540,"eval_count":7,"eval_duration":46538054}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "logprobs": true, "stream": false, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.430084194Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]},{"token":",","logprob":0,"bytes":[44]}],"total_duration":10890881,"load_duration":3670283,"prompt_eval_count":338,"prompt_eval_duration":1092754,"eval_count":4,"eval_duration":2342239}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "logprobs": true, "stream": true, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.440598619Z","message":{"role":"assistant","content":"Hello"},"done":false,"logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.441651241Z","message":{"role":"assistant","content":","},"done":false,"logprobs":[{"token":",","logprob":0,"bytes":[44]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.445522275Z","message":{"role":"assistant","content":"EN"},"done":false,"logprobs":[{"token":"EN","logprob":0,"bytes":[69,78]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.445539366Z","message":{"role":"assistant","content":"D"},"done":false,"logprobs":[{"token":"D","logprob":0,"bytes":[68]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.445840411Z","message":{"role":"assistant","content":" of"},"done":false,"logprobs":[{"token":" of","logprob":0,"bytes":[32,111,102]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.445850745Z","message":{"role":"assistant","content":" it"},"done":false,"logprobs":[{"token":" it","logprob":0,"bytes":[32,105,116]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.446517812Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13720452,"load_duration":3583967,"prompt_eval_count":338,"prompt_eval_duration":956975,"eval_count":7,"eval_duration":5318478}
- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "logprobs": true, "stream": true, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.456912881Z","message":{"role":"assistant","content":"Hello"},"done":false,"logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.458523956Z","message":{"role":"assistant","content":","},"done":false,"logprobs":[{"token":",","logprob":0,"bytes":[44]}]}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.461340597Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13098278,"load_duration":2594317,"prompt_eval_count":338,"prompt_eval_duration":2022643,"eval_count":4,"eval_duration":4374959}
