# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:35:33Z'}
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 0
      way: scripted
      stops:
      - [' seven']
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token whole:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:34.9038661Z","message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"},"done":true,"done_reason":"stop","total_duration":57136304,"load_duration":3920750,"prompt_eval_count":338,"prompt_eval_duration":41944599,"eval_count":13,"eval_duration":8502341}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:34.958539551Z","message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"},"done":true,"done_reason":"stop","total_duration":50609342,"load_duration":1989123,"prompt_eval_count":338,"prompt_eval_duration":927546,"eval_count":13,"eval_duration":44360042}'
- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:34.96744544Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.968363682Z","message":{"role":"assistant","content":"-"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.969077069Z","message":{"role":"assistant","content":"two"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.969756945Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.970287403Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.970831201Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.971322266Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.971835146Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.972292182Z","message":{"role":"assistant","content":"STOP"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.972885823Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.973400664Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.97385872Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.974416428Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12931830,"load_duration":2739359,"prompt_eval_count":338,"prompt_eval_duration":1080098,"eval_count":13,"eval_duration":7018820}
- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:34.987748506Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.98775754Z","message":{"role":"assistant","content":"-"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.987822031Z","message":{"role":"assistant","content":"two"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.987829544Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.987862171Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.990326866Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.990337086Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.990407541Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.991152618Z","message":{"role":"assistant","content":"STOP"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.99249874Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.993386385Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.993913231Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:34.99414176Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16995128,"load_duration":5592923,"prompt_eval_count":338,"prompt_eval_duration":482787,"eval_count":13,"eval_duration":7671484}
- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["-"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:34.995615739Z","message":{"role":"assistant","content":"one"},"done":true,"done_reason":"stop","total_duration":7703858,"load_duration":3560533,"prompt_eval_count":338,"prompt_eval_duration":497630,"eval_count":2,"eval_duration":426728}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["-"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.044682247Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.046086134Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":47601831,"load_duration":4862854,"prompt_eval_count":338,"prompt_eval_duration":1406224,"eval_count":2,"eval_duration":1446713}
- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.260347958Z","message":{"role":"assistant","content":"Hello,END tail"},"done":true,"done_reason":"stop","total_duration":86482042,"load_duration":5817076,"prompt_eval_count":338,"prompt_eval_duration":39456819,"eval_count":5,"eval_duration":5474394}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.276050012Z","message":{"role":"assistant","content":"Hello,END tail"},"done":true,"done_reason":"stop","total_duration":13243833,"load_duration":3705610,"prompt_eval_count":338,"prompt_eval_duration":919146,"eval_count":5,"eval_duration":2863306}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.291775333Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.293479935Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.294541993Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.295478226Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.297200325Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":17039521,"load_duration":6612284,"prompt_eval_count":338,"prompt_eval_duration":1086926,"eval_count":5,"eval_duration":5096886}
- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.309812585Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.3107258Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.310784288Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.310801809Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.311682543Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11637533,"load_duration":2018787,"prompt_eval_count":338,"prompt_eval_duration":1448371,"eval_count":5,"eval_duration":4022122}
- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" seven"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.352952638Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.354757337Z","message":{"role":"assistant","content":"-"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.356441012Z","message":{"role":"assistant","content":"two"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.357999633Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.36247843Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.364615392Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.364623865Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.365271607Z","message":{"role":"assistant","content":"STOP"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.365955494Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.366380446Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.366912964Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":62381799,"load_duration":3338863,"prompt_eval_count":338,"prompt_eval_duration":39314752,"eval_count":12,"eval_duration":13374005}
- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.358470391Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"length","total_duration":44205052,"load_duration":1947198,"prompt_eval_count":338,"prompt_eval_duration":1543545,"eval_count":2,"eval_duration":1545834}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.369435722Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"length","total_duration":8988101,"load_duration":2842511,"prompt_eval_count":338,"prompt_eval_duration":709260,"eval_count":2,"eval_duration":547034}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.381400187Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.381510742Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.381536633Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":7682959,"load_duration":2755309,"prompt_eval_count":338,"prompt_eval_duration":924454,"eval_count":2,"eval_duration":852130}
- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.393452747Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.393773733Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.393885585Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":10215903,"load_duration":4094889,"prompt_eval_count":338,"prompt_eval_duration":694362,"eval_count":2,"eval_duration":487471}
- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 2, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.379233306Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"length","total_duration":8415752,"load_duration":3350237,"prompt_eval_count":338,"prompt_eval_duration":1821036,"eval_count":2,"eval_duration":1088658}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 2, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.389853602Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.390971997Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.390983423Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":6578590,"load_duration":2443919,"prompt_eval_count":338,"prompt_eval_duration":953716,"eval_count":2,"eval_duration":842965}
- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.479811942Z","message":{"role":"assistant","content":"Hello END"},"done":true,"done_reason":"length","total_duration":85483542,"load_duration":3582221,"prompt_eval_count":338,"prompt_eval_duration":38154914,"eval_count":3,"eval_duration":41660775}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.493486449Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":11585516,"load_duration":3452610,"prompt_eval_count":338,"prompt_eval_duration":1667102,"eval_count":3,"eval_duration":3922192}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.502330318Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.503567217Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.503584946Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.503655611Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":7667902,"load_duration":2782225,"prompt_eval_count":338,"prompt_eval_duration":720879,"eval_count":3,"eval_duration":1159049}
- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.516997204Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.518584247Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.519512669Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13160379,"load_duration":2481193,"prompt_eval_count":338,"prompt_eval_duration":2650746,"eval_count":3,"eval_duration":2325680}
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.485794004Z","message":{"role":"assistant","content":"Hello,END"},"done":true,"done_reason":"length","total_duration":88733668,"load_duration":3381668,"prompt_eval_count":338,"prompt_eval_duration":40617015,"eval_count":4,"eval_duration":5682180}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 4, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.501223787Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":13487496,"load_duration":8320325,"prompt_eval_count":338,"prompt_eval_duration":1190247,"eval_count":4,"eval_duration":2075263}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.511244946Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.51436371Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.514372816Z","message":{"role":"assistant","content":"EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.514426006Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.514432347Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":10110570,"load_duration":4034741,"prompt_eval_count":338,"prompt_eval_duration":1060035,"eval_count":4,"eval_duration":2760673}
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 4, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.522975766Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.523891374Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.52545215Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9185041,"load_duration":3252101,"prompt_eval_count":338,"prompt_eval_duration":951362,"eval_count":4,"eval_duration":2505131}
- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.617728211Z","message":{"role":"assistant","content":"one,END two three"},"done":true,"done_reason":"length","total_duration":95329244,"load_duration":4233353,"prompt_eval_count":338,"prompt_eval_duration":37753064,"eval_count":5,"eval_duration":49233760}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 5, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.628689361Z","message":{"role":"assistant","content":"one,"},"done":true,"done_reason":"stop","total_duration":7967552,"load_duration":2060069,"prompt_eval_count":338,"prompt_eval_duration":951809,"eval_count":3,"eval_duration":2846085}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.638575797Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.639990677Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.641494066Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.64305156Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.64403926Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.644229668Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":12127676,"load_duration":2317571,"prompt_eval_count":338,"prompt_eval_duration":1028818,"eval_count":5,"eval_duration":5848618}
- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 5, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.654819538Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.655677021Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.656348329Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10018625,"load_duration":4855118,"prompt_eval_count":338,"prompt_eval_duration":1031714,"eval_count":3,"eval_duration":1535312}
- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 1, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.61532517Z","message":{"role":"assistant","content":"Hello"},"done":true,"done_reason":"length","total_duration":86468554,"load_duration":2639612,"prompt_eval_count":338,"prompt_eval_duration":46010615,"eval_count":1}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 1, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.623594639Z","message":{"role":"assistant","content":"Hello"},"done":true,"done_reason":"length","total_duration":5969759,"load_duration":2988251,"prompt_eval_count":338,"prompt_eval_duration":1024070,"eval_count":1}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 1, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.634434325Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.634446417Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":8674031,"load_duration":5286937,"prompt_eval_count":338,"prompt_eval_duration":1009315,"eval_count":1}
- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 1, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.646398999Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.646436799Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":8067942,"load_duration":2067314,"prompt_eval_count":338,"prompt_eval_duration":1442657,"eval_count":1}
- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.662324369Z","message":{"role":"assistant","content":"Hello,END tail"},"done":true,"done_reason":"length","total_duration":13367230,"load_duration":4254016,"prompt_eval_count":338,"prompt_eval_duration":1085016,"eval_count":4,"eval_duration":2116195}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 4, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.674507415Z","message":{"role":"assistant","content":"Hello,END tail"},"done":true,"done_reason":"length","total_duration":10353978,"load_duration":2279421,"prompt_eval_count":338,"prompt_eval_duration":636031,"eval_count":4,"eval_duration":1520152}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.68538545Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.685417859Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.687328989Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.687772284Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.68778122Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":9672298,"load_duration":2120536,"prompt_eval_count":338,"prompt_eval_duration":631084,"eval_count":4,"eval_duration":1605905}
- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 4, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.736324661Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.740472498Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.740665948Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.740740723Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.740847901Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":50652060,"load_duration":1887841,"prompt_eval_count":338,"prompt_eval_duration":39097497,"eval_count":4,"eval_duration":4268816}
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.670246449Z","message":{"role":"assistant","content":"Hello,END tail"},"done":true,"done_reason":"stop","total_duration":12108836,"load_duration":6352101,"prompt_eval_count":338,"prompt_eval_duration":961140,"eval_count":5,"eval_duration":2475105}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 5, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.683149678Z","message":{"role":"assistant","content":"Hello,END tail"},"done":true,"done_reason":"stop","total_duration":10814756,"load_duration":3165918,"prompt_eval_count":338,"prompt_eval_duration":1689841,"eval_count":5,"eval_duration":3733573}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.693856041Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.695399182Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.696518279Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.736426638Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.739199495Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":50961094,"load_duration":3245174,"prompt_eval_count":338,"prompt_eval_duration":917966,"eval_count":5,"eval_duration":44774052}
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 5, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.750884532Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.751714235Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.751841989Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.751921548Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.752735755Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11710301,"load_duration":4692298,"prompt_eval_count":338,"prompt_eval_duration":931462,"eval_count":5,"eval_duration":2605275}
- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.755402144Z","message":{"role":"assistant","content":"Hello,"},"done":true,"done_reason":"stop","total_duration":10324331,"load_duration":3985642,"prompt_eval_count":338,"prompt_eval_duration":730726,"eval_count":3,"eval_duration":1349718}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.76436064Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.766015877Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.76606642Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8462513,"load_duration":2218768,"prompt_eval_count":338,"prompt_eval_duration":1424372,"eval_count":3,"eval_duration":1916904}
