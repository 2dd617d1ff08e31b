# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:35:33Z'}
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
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.450418944Z","message":{"role":"assistant","content":"Hello Al! How are you"},"done":true,"done_reason":"stop","total_duration":55144307,"load_duration":6739893,"prompt_eval_count":338,"prompt_eval_duration":38053049,"eval_count":7,"eval_duration":7103888}'
- stopcheck:
    cells: [released whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Al:"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.463512088Z","message":{"role":"assistant","content":"Hello Al! How are you"},"done":true,"done_reason":"stop","total_duration":10115287,"load_duration":3243011,"prompt_eval_count":338,"prompt_eval_duration":864264,"eval_count":7,"eval_duration":4151667}'
- stopcheck:
    cells: [released stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.48056164Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.482488996Z","message":{"role":"assistant","content":" Al"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.484170616Z","message":{"role":"assistant","content":"!"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.485924614Z","message":{"role":"assistant","content":" How"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.487741235Z","message":{"role":"assistant","content":" are"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.48942831Z","message":{"role":"assistant","content":" you"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.491203276Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":19679326,"load_duration":2888417,"prompt_eval_count":338,"prompt_eval_duration":1348343,"eval_count":7,"eval_duration":10372775}
- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Al:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.501102954Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.501849603Z","message":{"role":"assistant","content":" Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.506340244Z","message":{"role":"assistant","content":" How"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.506513339Z","message":{"role":"assistant","content":" are"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.506919079Z","message":{"role":"assistant","content":" you"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.507544251Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14541137,"load_duration":2564291,"prompt_eval_count":338,"prompt_eval_duration":760124,"eval_count":7,"eval_duration":7421862}
- stopcheck:
    cells: [then-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.565291831Z","message":{"role":"assistant","content":"ENTRY,END tail"},"done":true,"done_reason":"stop","total_duration":54652367,"load_duration":3219095,"prompt_eval_count":338,"prompt_eval_duration":38628986,"eval_count":7,"eval_duration":8232897}'
- stopcheck:
    cells: [then-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.615700374Z","message":{"role":"assistant","content":"ENTRY,"},"done":true,"done_reason":"stop","total_duration":47993323,"load_duration":2111210,"prompt_eval_count":338,"prompt_eval_duration":3954102,"eval_count":5,"eval_duration":39770762}'
- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.625483228Z","message":{"role":"assistant","content":"EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.626363865Z","message":{"role":"assistant","content":"TRY"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.627284679Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.628963335Z","message":{"role":"assistant","content":"EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.631012054Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.63223571Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.633902388Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15515957,"load_duration":4434676,"prompt_eval_count":338,"prompt_eval_duration":1026214,"eval_count":7,"eval_duration":7600266}
- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.646618043Z","message":{"role":"assistant","content":"ENTRY"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.649672686Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.649682062Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12050121,"load_duration":2205258,"prompt_eval_count":338,"prompt_eval_duration":1278714,"eval_count":5,"eval_duration":4877512}
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.619780938Z","message":{"role":"assistant","content":"xaabc"},"done":true,"done_reason":"stop","total_duration":48084981,"load_duration":2709623,"prompt_eval_count":338,"prompt_eval_duration":37617196,"eval_count":6,"eval_duration":3452831}'
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ab"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.634040447Z","message":{"role":"assistant","content":"xa"},"done":true,"done_reason":"stop","total_duration":12216539,"load_duration":2130934,"prompt_eval_count":338,"prompt_eval_duration":1457962,"eval_count":4,"eval_duration":4789686}'
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.640998231Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.642170148Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.643042181Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.644542871Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.646003495Z","message":{"role":"assistant","content":"c"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.648055432Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11997817,"load_duration":2573285,"prompt_eval_count":338,"prompt_eval_duration":946562,"eval_count":6,"eval_duration":6563280}
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ab"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.735712566Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.739791495Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.7398158Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":88198061,"load_duration":4621014,"prompt_eval_count":338,"prompt_eval_duration":76673107,"eval_count":4,"eval_duration":4733582}
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.742436209Z","message":{"role":"assistant","content":"xaaabc"},"done":true,"done_reason":"stop","total_duration":91003811,"load_duration":3167216,"prompt_eval_count":338,"prompt_eval_duration":76596596,"eval_count":7,"eval_duration":7014083}'
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["aab"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.842599751Z","message":{"role":"assistant","content":"xa"},"done":true,"done_reason":"stop","total_duration":97872132,"load_duration":2936302,"prompt_eval_count":338,"prompt_eval_duration":41811805,"eval_count":5,"eval_duration":5558835}'
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.85880857Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.858849481Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.858949757Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.861614592Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.861624716Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.861680422Z","message":{"role":"assistant","content":"c"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.861688605Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16843687,"load_duration":4576756,"prompt_eval_count":338,"prompt_eval_duration":852877,"eval_count":7,"eval_duration":4483177}
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["aab"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.881634631Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.884470683Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.884603897Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":18097618,"load_duration":9020352,"prompt_eval_count":338,"prompt_eval_duration":1161022,"eval_count":5,"eval_duration":2961047}
- stopcheck:
    cells: [periodic-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.842389367Z","message":{"role":"assistant","content":"xabababc tail"},"done":true,"done_reason":"stop","total_duration":99511157,"load_duration":2101697,"prompt_eval_count":338,"prompt_eval_duration":45475341,"eval_count":7,"eval_duration":48723008}'
- stopcheck:
    cells: [periodic-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ababc"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.854072317Z","message":{"role":"assistant","content":"xab"},"done":true,"done_reason":"stop","total_duration":7618366,"load_duration":2225529,"prompt_eval_count":338,"prompt_eval_duration":1048517,"eval_count":5,"eval_duration":2647572}'
- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.866776801Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.866889035Z","message":{"role":"assistant","content":"ab"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.867974345Z","message":{"role":"assistant","content":"ab"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.867983767Z","message":{"role":"assistant","content":"ab"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.86805727Z","message":{"role":"assistant","content":"c"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.868063876Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.86809941Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11336803,"load_duration":5404719,"prompt_eval_count":338,"prompt_eval_duration":858305,"eval_count":7,"eval_duration":3275556}
- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ababc"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:36.879040381Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.883310984Z","message":{"role":"assistant","content":"ab"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:36.883621743Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14017274,"load_duration":5563447,"prompt_eval_count":338,"prompt_eval_duration":1238409,"eval_count":5,"eval_duration":4072179}
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.980190596Z","message":{"role":"assistant","content":"x##### tail"},"done":true,"done_reason":"stop","total_duration":91859992,"load_duration":5054121,"prompt_eval_count":338,"prompt_eval_duration":38120769,"eval_count":6,"eval_duration":7497829}'
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["###"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.994408597Z","message":{"role":"assistant","content":"x"},"done":true,"done_reason":"stop","total_duration":11347608,"load_duration":3316586,"prompt_eval_count":338,"prompt_eval_duration":3079222,"eval_count":3,"eval_duration":2655852}'
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.004002692Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.005821367Z","message":{"role":"assistant","content":"##"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.007096603Z","message":{"role":"assistant","content":"##"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.007936076Z","message":{"role":"assistant","content":"#"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.011587741Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.011606684Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14770616,"load_duration":2305884,"prompt_eval_count":338,"prompt_eval_duration":1338169,"eval_count":6,"eval_duration":4824069}
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["###"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.023906347Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.0257627Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12350350,"load_duration":4952462,"prompt_eval_count":338,"prompt_eval_duration":1262289,"eval_count":3,"eval_duration":2044045}
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:36.980843541Z","message":{"role":"assistant","content":"a## b# c## and more"},"done":true,"done_reason":"stop","total_duration":93378969,"load_duration":5094734,"prompt_eval_count":338,"prompt_eval_duration":37486590,"eval_count":9,"eval_duration":47347122}'
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["###"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.004186696Z","message":{"role":"assistant","content":"a## b# c## and more"},"done":true,"done_reason":"stop","total_duration":20045763,"load_duration":4413032,"prompt_eval_count":338,"prompt_eval_duration":1572150,"eval_count":9,"eval_duration":9058964}'
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.020397707Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.021207062Z","message":{"role":"assistant","content":"##"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.02218868Z","message":{"role":"assistant","content":" b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.023513935Z","message":{"role":"assistant","content":"#"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.024710156Z","message":{"role":"assistant","content":" c"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.025693043Z","message":{"role":"assistant","content":"##"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.026329883Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.027056632Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.02781691Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":20751121,"load_duration":8392679,"prompt_eval_count":338,"prompt_eval_duration":1043703,"eval_count":9,"eval_duration":6793713}
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["###"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.035289226Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.03787623Z","message":{"role":"assistant","content":"## b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.037885968Z","message":{"role":"assistant","content":"# c"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.038192988Z","message":{"role":"assistant","content":"## and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.038199156Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.038525183Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9210121,"load_duration":2263310,"prompt_eval_count":338,"prompt_eval_duration":898267,"eval_count":9,"eval_duration":3998261}
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.122821188Z","message":{"role":"assistant","content":"xEN-END tail"},"done":true,"done_reason":"stop","total_duration":93451459,"load_duration":2788078,"prompt_eval_count":338,"prompt_eval_duration":38657197,"eval_count":6,"eval_duration":44872445}'
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.139806638Z","message":{"role":"assistant","content":"xEN-"},"done":true,"done_reason":"stop","total_duration":14694538,"load_duration":7234803,"prompt_eval_count":338,"prompt_eval_duration":1217475,"eval_count":4,"eval_duration":3048203}'
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.149767823Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.1504232Z","message":{"role":"assistant","content":"EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.15173007Z","message":{"role":"assistant","content":"-EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.154739055Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.155156988Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.156976557Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14815691,"load_duration":4083002,"prompt_eval_count":338,"prompt_eval_duration":1159378,"eval_count":6,"eval_duration":7314699}
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.165906678Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.167477006Z","message":{"role":"assistant","content":"EN-"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.167797502Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9103921,"load_duration":4504718,"prompt_eval_count":338,"prompt_eval_duration":1026530,"eval_count":4,"eval_duration":1812601}
- stopcheck:
    cells: [false-start-then-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.124026512Z","message":{"role":"assistant","content":"xENT,E"},"done":true,"done_reason":"stop","total_duration":83405406,"load_duration":3344974,"prompt_eval_count":338,"prompt_eval_duration":38664068,"eval_count":6,"eval_duration":6415038}'
- stopcheck:
    cells: [false-start-then-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.140109753Z","message":{"role":"assistant","content":"xENT,E"},"done":true,"done_reason":"stop","total_duration":13430021,"load_duration":4247225,"prompt_eval_count":338,"prompt_eval_duration":932046,"eval_count":6,"eval_duration":5089262}'
- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.154082771Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.155467849Z","message":{"role":"assistant","content":"EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.159055981Z","message":{"role":"assistant","content":"T"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.159077415Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.159321315Z","message":{"role":"assistant","content":"E"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.159541874Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15555574,"load_duration":2739618,"prompt_eval_count":338,"prompt_eval_duration":1709274,"eval_count":6,"eval_duration":5677728}
- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.16977409Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.169782257Z","message":{"role":"assistant","content":"ENT"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.170065626Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.171321434Z","message":{"role":"assistant","content":"E"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.171333076Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10337990,"load_duration":3783777,"prompt_eval_count":338,"prompt_eval_duration":694447,"eval_count":6,"eval_duration":2665523}
- stopcheck:
    cells: [suffix-only whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.258593366Z","message":{"role":"assistant","content":"GRAND old house"},"done":true,"done_reason":"stop","total_duration":88705377,"load_duration":3056936,"prompt_eval_count":338,"prompt_eval_duration":37913803,"eval_count":5,"eval_duration":43762004}'
- stopcheck:
    cells: [suffix-only whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.271868636Z","message":{"role":"assistant","content":"GRAND old house"},"done":true,"done_reason":"stop","total_duration":10819846,"load_duration":4004970,"prompt_eval_count":338,"prompt_eval_duration":1097390,"eval_count":5,"eval_duration":3492558}'
- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.282612987Z","message":{"role":"assistant","content":"GRA"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.286446198Z","message":{"role":"assistant","content":"ND"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.28645588Z","message":{"role":"assistant","content":" old"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.286536361Z","message":{"role":"assistant","content":" house"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.286544325Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11501077,"load_duration":2453963,"prompt_eval_count":338,"prompt_eval_duration":2095206,"eval_count":5,"eval_duration":4170897}
- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.297549414Z","message":{"role":"assistant","content":"GRA"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.298395043Z","message":{"role":"assistant","content":"ND"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.301815849Z","message":{"role":"assistant","content":" old"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.301823764Z","message":{"role":"assistant","content":" house"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.302212433Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13701584,"load_duration":3935995,"prompt_eval_count":338,"prompt_eval_duration":1370517,"eval_count":5,"eval_duration":2472113}
