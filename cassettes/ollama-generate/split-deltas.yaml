# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:19:26Z', edition: 2}
  exchanges: 49
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 0
      way: scripted
      stops:
      - [0123456789]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:36.796801573Z","response":"Hello END tail","done":true,"done_reason":"stop","total_duration":632462210,"load_duration":23102525,"prompt_eval_count":321,"prompt_eval_duration":304479822,"eval_count":6,"eval_duration":290599711}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:36.928047272Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":116938600,"load_duration":45208755,"prompt_eval_count":321,"prompt_eval_duration":4687486,"eval_count":4,"eval_duration":20448956}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:37.004046672Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.083749226Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.083796145Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.084418766Z","response":"D","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.084430049Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.094248844Z","response":"","done":true,"done_reason":"stop","total_duration":160967874,"load_duration":21902309,"prompt_eval_count":321,"prompt_eval_duration":7973282,"eval_count":6,"eval_duration":94749594}
- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:37.166178687Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.180141833Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.198220082Z","response":"","done":true,"done_reason":"stop","total_duration":100767299,"load_duration":42715030,"prompt_eval_count":321,"prompt_eval_duration":1287960,"eval_count":4,"eval_duration":38269713}
- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": false, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:36.800160677Z","response":"Hello EN","done":true,"done_reason":"length","total_duration":615397321,"load_duration":52488631,"prompt_eval_count":321,"prompt_eval_duration":246143078,"eval_count":3,"eval_duration":28581034}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": false, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:36.986989173Z","response":"Hello EN","done":true,"done_reason":"length","total_duration":176686117,"load_duration":91801380,"prompt_eval_count":321,"prompt_eval_duration":11057838,"eval_count":3,"eval_duration":52553304}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": true, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:37.139981946Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.139997265Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.166309016Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.16712387Z","response":"","done":true,"done_reason":"length","total_duration":161955815,"load_duration":107113865,"prompt_eval_count":321,"prompt_eval_duration":1452490,"eval_count":3,"eval_duration":22224858}
- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": true, "raw": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:37.328852244Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.338158207Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.348890555Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:37.368826869Z","response":"","done":true,"done_reason":"length","total_duration":190185991,"load_duration":89440696,"prompt_eval_count":321,"prompt_eval_duration":37380935,"eval_count":3,"eval_duration":11852467}
- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:35.084387517Z","response":"one-two three END four\nSTOP five six seven","done":true,"done_reason":"stop","total_duration":478611771,"load_duration":46312091,"prompt_eval_count":321,"prompt_eval_duration":276083115,"eval_count":13,"eval_duration":111530598}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["seven eight"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:38.168182301Z","response":"one-two three END four\nSTOP five six seven","done":true,"done_reason":"stop","total_duration":936096301,"load_duration":79997070,"prompt_eval_count":321,"prompt_eval_duration":342390752,"eval_count":13,"eval_duration":418652387}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:35.63862346Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.638907106Z","response":"-","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.666442743Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.682121886Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.689622934Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.702441837Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.707790796Z","response":" four","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.737285303Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.737313437Z","response":"STOP","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.737406014Z","response":" five","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.745873412Z","response":" six","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.760515936Z","response":" seven","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.760928032Z","response":"","done":true,"done_reason":"stop","total_duration":259221295,"load_duration":54228954,"prompt_eval_count":321,"prompt_eval_duration":16227240,"eval_count":13,"eval_duration":114673344}
- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["seven eight"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:38.300853022Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.300915857Z","response":"-","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.313046095Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.353697253Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.353823745Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.354199101Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.382417711Z","response":" four","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.420030952Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.420050127Z","response":"STOP","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.420310843Z","response":" five","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.448242862Z","response":" six","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.50038199Z","response":" seven","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.500393699Z","response":"","done":true,"done_reason":"stop","total_duration":326292659,"load_duration":71970504,"prompt_eval_count":321,"prompt_eval_duration":1342664,"eval_count":13,"eval_duration":188236464}
- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:07.292344397Z","response":"Hello EN","done":true,"done_reason":"stop","total_duration":363288559,"load_duration":24010620,"prompt_eval_count":321,"prompt_eval_duration":261664176,"eval_count":4,"eval_duration":43876824}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:07.363292497Z","response":"Hello EN","done":true,"done_reason":"stop","total_duration":51371724,"load_duration":12812812,"prompt_eval_count":321,"prompt_eval_duration":1395654,"eval_count":4,"eval_duration":26930761}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:07.419616365Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.436063062Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.444162984Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.446505914Z","response":"","done":true,"done_reason":"stop","total_duration":74579153,"load_duration":32847063,"prompt_eval_count":321,"prompt_eval_duration":1481887,"eval_count":4,"eval_duration":23644135}
- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:07.528288546Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.540312013Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.552136881Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.552335644Z","response":"","done":true,"done_reason":"stop","total_duration":91319298,"load_duration":42554774,"prompt_eval_count":321,"prompt_eval_duration":1371470,"eval_count":4,"eval_duration":21901567}
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": false, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:07.768788551Z","response":"one,STO","done":true,"done_reason":"length","total_duration":208860866,"load_duration":14796042,"prompt_eval_count":321,"prompt_eval_duration":178750607,"eval_count":5,"eval_duration":8270678}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP"], "num_predict": 5, "temperature": 0}, "stream": false, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:07.817499031Z","response":"one,STO","done":true,"done_reason":"length","total_duration":46349669,"load_duration":21300522,"prompt_eval_count":321,"prompt_eval_duration":971629,"eval_count":5,"eval_duration":14972001}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": true, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:07.8576767Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.860866178Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.869424529Z","response":"S","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.869441346Z","response":"T","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.876083628Z","response":"O","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.880085783Z","response":"","done":true,"done_reason":"length","total_duration":52134949,"load_duration":14887607,"prompt_eval_count":321,"prompt_eval_duration":1905801,"eval_count":5,"eval_duration":12739150}
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP"], "num_predict": 5, "temperature": 0}, "stream": true, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:07.917543435Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.923077046Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.946773647Z","response":"STO","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:07.947158608Z","response":"","done":true,"done_reason":"length","total_duration":64592460,"load_duration":18978605,"prompt_eval_count":321,"prompt_eval_duration":950011,"eval_count":5,"eval_duration":29843595}
- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:08.150431535Z","response":"EN","done":true,"done_reason":"stop","total_duration":194460271,"load_duration":12657849,"prompt_eval_count":321,"prompt_eval_duration":158160373,"eval_count":3,"eval_duration":11662167}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:08.202873582Z","response":"EN","done":true,"done_reason":"stop","total_duration":42963065,"load_duration":16840694,"prompt_eval_count":321,"prompt_eval_duration":10913242,"eval_count":3,"eval_duration":1555261}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:08.300170837Z","response":"E","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:08.321494808Z","response":"N","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:08.322522115Z","response":"","done":true,"done_reason":"stop","total_duration":104819803,"load_duration":35303094,"prompt_eval_count":321,"prompt_eval_duration":1787741,"eval_count":3,"eval_duration":27932216}
- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:08.376306298Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:08.376893723Z","response":"","done":true,"done_reason":"stop","total_duration":52534674,"load_duration":12014772,"prompt_eval_count":321,"prompt_eval_duration":14919845,"eval_count":3,"eval_duration":8407462}
- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:08.769351874Z","response":"one,STOP tail","done":true,"done_reason":"stop","total_duration":381427335,"load_duration":28655744,"prompt_eval_count":321,"prompt_eval_duration":283685913,"eval_count":8,"eval_duration":47128513}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:09.097008102Z","response":"one,","done":true,"done_reason":"stop","total_duration":310326089,"load_duration":33482143,"prompt_eval_count":321,"prompt_eval_duration":1566255,"eval_count":6,"eval_duration":258416703}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:09.221392414Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.254221383Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.254243804Z","response":"S","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.254375787Z","response":"T","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.254380829Z","response":"O","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.254404186Z","response":"P","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.259885023Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.271977141Z","response":"","done":true,"done_reason":"stop","total_duration":161679014,"load_duration":85727826,"prompt_eval_count":321,"prompt_eval_duration":8802616,"eval_count":8,"eval_duration":40435490}
- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:09.430534327Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.477489711Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:09.542283285Z","response":"","done":true,"done_reason":"stop","total_duration":251422032,"load_duration":104737541,"prompt_eval_count":321,"prompt_eval_duration":13478933,"eval_count":6,"eval_duration":106083499}
- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["one,S"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:09.126662326Z","response":"","done":true,"done_reason":"stop","total_duration":335418850,"load_duration":34984516,"prompt_eval_count":321,"prompt_eval_duration":232422765,"eval_count":3,"eval_duration":3072792}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["one,S"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:09.402705903Z","response":"","done":true,"done_reason":"stop","total_duration":91455990,"load_duration":13069537,"prompt_eval_count":321,"prompt_eval_duration":15752369,"eval_count":3,"eval_duration":13278572}
- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:09.97994353Z","response":"one,twoEND tail","done":true,"done_reason":"stop","total_duration":538455269,"load_duration":75269326,"prompt_eval_count":321,"prompt_eval_duration":246462694,"eval_count":5,"eval_duration":178505995}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:10.068703928Z","response":"one,two","done":true,"done_reason":"stop","total_duration":77832598,"load_duration":8678043,"prompt_eval_count":321,"prompt_eval_duration":14858917,"eval_count":3,"eval_duration":21521448}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:10.152477722Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.15249026Z","response":",twoE","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.152686745Z","response":"ND","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.177532283Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.190154485Z","response":"","done":true,"done_reason":"stop","total_duration":102199243,"load_duration":20548464,"prompt_eval_count":321,"prompt_eval_duration":8453385,"eval_count":5,"eval_duration":52000786}
- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:10.2863308Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.291259749Z","response":",two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.291270496Z","response":"","done":true,"done_reason":"stop","total_duration":80866527,"load_duration":58841063,"prompt_eval_count":321,"prompt_eval_duration":1055104,"eval_count":3,"eval_duration":1388352}
- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:10.012082012Z","response":"one,ENDING tail","done":true,"done_reason":"stop","total_duration":423959174,"load_duration":34091635,"prompt_eval_count":321,"prompt_eval_duration":167772627,"eval_count":6,"eval_duration":43931248}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:10.108321303Z","response":"one,","done":true,"done_reason":"stop","total_duration":60025253,"load_duration":24037236,"prompt_eval_count":321,"prompt_eval_duration":19438355,"eval_count":4,"eval_duration":1951634}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:10.208257596Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.210192203Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.210319048Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.267982867Z","response":"DING","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.267998267Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.268128194Z","response":"","done":true,"done_reason":"stop","total_duration":147613621,"load_duration":31962981,"prompt_eval_count":321,"prompt_eval_duration":1531884,"eval_count":6,"eval_duration":55339599}
- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:10.604655129Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.604669274Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:10.644014779Z","response":"","done":true,"done_reason":"stop","total_duration":293457072,"load_duration":76001860,"prompt_eval_count":321,"prompt_eval_duration":1797832,"eval_count":4,"eval_duration":50764530}
- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:10.644702406Z","response":"N,O P Q R S","done":true,"done_reason":"stop","total_duration":293222122,"load_duration":41063351,"prompt_eval_count":321,"prompt_eval_duration":183731664,"eval_count":7,"eval_duration":61001638}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["O P Q"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:10.969297627Z","response":"N,","done":true,"done_reason":"stop","total_duration":269561123,"load_duration":4497428,"prompt_eval_count":321,"prompt_eval_duration":12811272,"eval_count":4,"eval_duration":236408311}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:11.120382215Z","response":"N","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.128733895Z","response":",O","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.160048402Z","response":" P","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.160065696Z","response":" Q","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.16013378Z","response":" R","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.178915333Z","response":" S","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.179510903Z","response":"","done":true,"done_reason":"stop","total_duration":163552303,"load_duration":41316217,"prompt_eval_count":321,"prompt_eval_duration":12055354,"eval_count":7,"eval_duration":38645855}
- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["O P Q"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:11.287322571Z","response":"N","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.302038301Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.312827466Z","response":"","done":true,"done_reason":"stop","total_duration":118287961,"load_duration":49243572,"prompt_eval_count":321,"prompt_eval_duration":11399601,"eval_count":4,"eval_duration":10359352}
- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:11.136241008Z","response":"go,one two three four five six seven eight nine ten eleven twelve and so much more","done":true,"done_reason":"stop","total_duration":446485165,"load_duration":32985227,"prompt_eval_count":321,"prompt_eval_duration":223127005,"eval_count":17,"eval_duration":117289671}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["one two three four five six seven eight nine ten eleven twelve"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:11.277016161Z","response":"go,","done":true,"done_reason":"stop","total_duration":109019160,"load_duration":15985171,"prompt_eval_count":321,"prompt_eval_duration":1049289,"eval_count":12,"eval_duration":63382459}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:11.365400017Z","response":"go,one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.384096375Z","response":" two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.384470655Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.416231115Z","response":" four","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.423940784Z","response":" five","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.423953331Z","response":" six","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.424072261Z","response":" seven","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.42810113Z","response":" eight","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.455945514Z","response":" nine","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.644260481Z","response":" ten","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.664111503Z","response":" eleven","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.688125619Z","response":" twelve","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.688143122Z","response":" and","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.700276728Z","response":" so","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.716066024Z","response":" much","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.727078929Z","response":" more","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.75615984Z","response":"","done":true,"done_reason":"stop","total_duration":469075624,"load_duration":44178311,"prompt_eval_count":321,"prompt_eval_duration":4275336,"eval_count":17,"eval_duration":344646989}
- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["one two three four five six seven eight nine ten eleven twelve"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:11.932528191Z","response":"go,","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:11.932588204Z","response":"","done":true,"done_reason":"stop","total_duration":150216897,"load_duration":47579182,"prompt_eval_count":321,"prompt_eval_duration":1058064,"eval_count":12,"eval_duration":81051472}
- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["one two three four five six seven eight nine ten eleven zebra"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:11.841036062Z","response":"go,one two three four five six seven eight nine ten eleven twelve and so much more","done":true,"done_reason":"stop","total_duration":505565259,"load_duration":57743696,"prompt_eval_count":321,"prompt_eval_duration":204035973,"eval_count":17,"eval_duration":160286291}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["one two three four five six seven eight nine ten eleven zebra"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:12.037783332Z","response":"go,one two three four five six seven eight nine ten eleven twelve","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.037805868Z","response":" and","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.096017813Z","response":" so much","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.113831906Z","response":" more","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.120061407Z","response":"","done":true,"done_reason":"stop","total_duration":258052097,"load_duration":53960837,"prompt_eval_count":321,"prompt_eval_duration":1005002,"eval_count":17,"eval_duration":149998222}
- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["0123456789"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:12.044276709Z","response":"go,one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.044340317Z","response":" two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.055492438Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.064936385Z","response":" four","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.11392233Z","response":" five","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.113929068Z","response":" six","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.119940337Z","response":" seven","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.132056626Z","response":" eight","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.133385858Z","response":" nine","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.135016589Z","response":" ten","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.144064013Z","response":" eleven","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.158636107Z","response":" twelve","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.158952458Z","response":" and","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.172533054Z","response":" so","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.188080952Z","response":" much","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.204156879Z","response":" more","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:12.240185579Z","response":"","done":true,"done_reason":"stop","total_duration":272268358,"load_duration":26563990,"prompt_eval_count":321,"prompt_eval_duration":1895814,"eval_count":17,"eval_duration":138763731}
