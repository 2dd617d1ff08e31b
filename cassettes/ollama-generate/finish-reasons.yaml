# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:19:26Z', edition: 2}
  exchanges: 43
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
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:35.638818988Z","response":"one-two three END four\nSTOP five six seven","done":true,"done_reason":"stop","total_duration":542078032,"load_duration":36317796,"prompt_eval_count":321,"prompt_eval_duration":1771466,"eval_count":13,"eval_duration":388314090}'
- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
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
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:35.917438194Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.943266437Z","response":"-","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.960083577Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.96010247Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.962865373Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.976676195Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.994103527Z","response":" four","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:36.01948201Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:36.036452239Z","response":"STOP","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:36.036476703Z","response":" five","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:36.085426266Z","response":" six","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:36.085461052Z","response":" seven","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:36.137625742Z","response":"","done":true,"done_reason":"stop","total_duration":344502578,"load_duration":70666243,"prompt_eval_count":321,"prompt_eval_duration":13766102,"eval_count":13,"eval_duration":210869486}
- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["-"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:36.020171248Z","response":"one","done":true,"done_reason":"stop","total_duration":92194757,"load_duration":34666618,"prompt_eval_count":321,"prompt_eval_duration":10704952,"eval_count":2,"eval_duration":8234669}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["-"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:36.164038692Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:36.164055874Z","response":"","done":true,"done_reason":"stop","total_duration":127082452,"load_duration":84384883,"prompt_eval_count":321,"prompt_eval_duration":7159340,"eval_count":2,"eval_duration":2666057}
- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:43.183879822Z","response":"Hello,END tail","done":true,"done_reason":"stop","total_duration":326982670,"load_duration":37221685,"prompt_eval_count":321,"prompt_eval_duration":211295747,"eval_count":5,"eval_duration":40152900}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:43.297125611Z","response":"Hello,END tail","done":true,"done_reason":"stop","total_duration":110301243,"load_duration":38304093,"prompt_eval_count":321,"prompt_eval_duration":11152034,"eval_count":5,"eval_duration":24259065}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:43.344151804Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.352977252Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.356149041Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.361489828Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.383736005Z","response":"","done":true,"done_reason":"stop","total_duration":74603998,"load_duration":13846438,"prompt_eval_count":321,"prompt_eval_duration":10963727,"eval_count":5,"eval_duration":25509223}
- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:43.432332087Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.446006553Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.463867491Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.464124289Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.467108681Z","response":"","done":true,"done_reason":"stop","total_duration":74125492,"load_duration":21467881,"prompt_eval_count":321,"prompt_eval_duration":5845126,"eval_count":5,"eval_duration":34385344}
- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" seven"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:43.692220568Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.697905597Z","response":"-","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.707354034Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.717168552Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.743390276Z","response":" END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.76579605Z","response":" four","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.765807986Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.774646009Z","response":"STOP","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.799297919Z","response":" five","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.799326163Z","response":" six","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.802070117Z","response":"","done":true,"done_reason":"stop","total_duration":316230872,"load_duration":13638664,"prompt_eval_count":321,"prompt_eval_duration":164665233,"eval_count":12,"eval_duration":68994906}
- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:44.07318916Z","response":"Hello,","done":true,"done_reason":"length","total_duration":248634228,"load_duration":48693720,"prompt_eval_count":321,"prompt_eval_duration":164708221,"eval_count":2,"eval_duration":8705950}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:44.149160831Z","response":"Hello,","done":true,"done_reason":"length","total_duration":56960204,"load_duration":16136475,"prompt_eval_count":321,"prompt_eval_duration":5507070,"eval_count":2,"eval_duration":1575619}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:44.269609138Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.289273957Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.289501903Z","response":"","done":true,"done_reason":"length","total_duration":119996810,"load_duration":29962468,"prompt_eval_count":321,"prompt_eval_duration":10865784,"eval_count":2,"eval_duration":19192389}
- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 2, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:44.416189911Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.437989644Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.443959392Z","response":"","done":true,"done_reason":"length","total_duration":123768094,"load_duration":47201458,"prompt_eval_count":321,"prompt_eval_duration":8872353,"eval_count":2,"eval_duration":1555594}
- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 2, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:44.456511465Z","response":"Hello,","done":true,"done_reason":"length","total_duration":83499544,"load_duration":43660732,"prompt_eval_count":321,"prompt_eval_duration":6418531,"eval_count":2,"eval_duration":16113039}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 2, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:45.184761807Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:45.185144325Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:45.185177798Z","response":"","done":true,"done_reason":"length","total_duration":687745910,"load_duration":54507962,"prompt_eval_count":321,"prompt_eval_duration":353691688,"eval_count":2,"eval_duration":1434318}
- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": false, "raw": true, "prompt": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:44.822682835Z","response":"Hello END","done":true,"done_reason":"length","total_duration":343686802,"load_duration":41006505,"prompt_eval_count":321,"prompt_eval_duration":247507353,"eval_count":3,"eval_duration":3134782}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": false, "raw": true, "prompt": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:45.558466329Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":731362867,"load_duration":27907824,"prompt_eval_count":321,"prompt_eval_duration":323946054,"eval_count":3,"eval_duration":11278519}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 3, "temperature": 0}, "stream": true, "raw": true, "prompt": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:46.004408165Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.00442077Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.0045489Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.004556051Z","response":"","done":true,"done_reason":"length","total_duration":433692368,"load_duration":47059032,"prompt_eval_count":321,"prompt_eval_duration":162051030,"eval_count":3,"eval_duration":2581002}
- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 3, "temperature": 0}, "stream": true, "raw": true, "prompt": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:46.100360377Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.117784331Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.125127694Z","response":"","done":true,"done_reason":"stop","total_duration":105426301,"load_duration":43464147,"prompt_eval_count":321,"prompt_eval_duration":1070378,"eval_count":3,"eval_duration":21574204}
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": false, "raw": true, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:46.000285583Z","response":"Hello,END","done":true,"done_reason":"length","total_duration":756264985,"load_duration":18663751,"prompt_eval_count":321,"prompt_eval_duration":271833794,"eval_count":4,"eval_duration":161835047}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 4, "temperature": 0}, "stream": false, "raw": true, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:46.089614829Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":84143182,"load_duration":27455358,"prompt_eval_count":321,"prompt_eval_duration":1285496,"eval_count":4,"eval_duration":41198268}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": true, "raw": true, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:46.160599091Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.183217377Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.198758282Z","response":"EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.198798211Z","response":"D","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.198903277Z","response":"","done":true,"done_reason":"length","total_duration":98810666,"load_duration":31203395,"prompt_eval_count":321,"prompt_eval_duration":9924643,"eval_count":4,"eval_duration":6400078}
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 4, "temperature": 0}, "stream": true, "raw": true, "prompt": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:46.60056413Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.600571319Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.621627626Z","response":"","done":true,"done_reason":"stop","total_duration":378026588,"load_duration":21479208,"prompt_eval_count":321,"prompt_eval_duration":167650809,"eval_count":4,"eval_duration":32576653}
- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": false, "raw": true, "prompt": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:46.600275064Z","response":"one,END two three","done":true,"done_reason":"length","total_duration":469017646,"load_duration":33056288,"prompt_eval_count":321,"prompt_eval_duration":231859198,"eval_count":5,"eval_duration":174589049}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 5, "temperature": 0}, "stream": false, "raw": true, "prompt": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:46.803934057Z","response":"one,","done":true,"done_reason":"stop","total_duration":195439277,"load_duration":13966942,"prompt_eval_count":321,"prompt_eval_duration":11684494,"eval_count":3,"eval_duration":153999929}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": true, "raw": true, "prompt": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:46.857522326Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.866180785Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.872382565Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.899441012Z","response":" two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.899502875Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.904164662Z","response":"","done":true,"done_reason":"length","total_duration":87709248,"load_duration":22155533,"prompt_eval_count":321,"prompt_eval_duration":12039347,"eval_count":5,"eval_duration":37887355}
- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 5, "temperature": 0}, "stream": true, "raw": true, "prompt": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:46.950060172Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.950397343Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.957841732Z","response":"","done":true,"done_reason":"stop","total_duration":41822161,"load_duration":12459427,"prompt_eval_count":321,"prompt_eval_duration":10522434,"eval_count":3,"eval_duration":3455738}
- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 1, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:46.807133056Z","response":"Hello","done":true,"done_reason":"length","total_duration":179174393,"load_duration":6393694,"prompt_eval_count":321,"prompt_eval_duration":132466187,"eval_count":1}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 1, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:46.899537643Z","response":"Hello","done":true,"done_reason":"length","total_duration":78285835,"load_duration":26249769,"prompt_eval_count":321,"prompt_eval_duration":5727060,"eval_count":1}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 1, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:46.95761842Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:46.957633998Z","response":"","done":true,"done_reason":"length","total_duration":52841099,"load_duration":25171572,"prompt_eval_count":321,"prompt_eval_duration":1199435,"eval_count":1}
- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 1, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:47.030313125Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.031438617Z","response":"","done":true,"done_reason":"length","total_duration":51312440,"load_duration":32627290,"prompt_eval_count":321,"prompt_eval_duration":1102641,"eval_count":1}
- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:47.132207631Z","response":"Hello,END tail","done":true,"done_reason":"length","total_duration":162256434,"load_duration":46583653,"prompt_eval_count":321,"prompt_eval_duration":17415665,"eval_count":4,"eval_duration":30426057}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 4, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:47.368473379Z","response":"Hello,END tail","done":true,"done_reason":"length","total_duration":232635508,"load_duration":32685031,"prompt_eval_count":321,"prompt_eval_duration":126590481,"eval_count":4,"eval_duration":10726478}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 4, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:47.499408055Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.523881212Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.559123353Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.560025805Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.560042508Z","response":"","done":true,"done_reason":"length","total_duration":178250206,"load_duration":68113137,"prompt_eval_count":321,"prompt_eval_duration":1942409,"eval_count":4,"eval_duration":62129195}
- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 4, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:47.728846414Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.728877163Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.759384946Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.81314108Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.813155865Z","response":"","done":true,"done_reason":"length","total_duration":204757383,"load_duration":56488652,"prompt_eval_count":321,"prompt_eval_duration":2019310,"eval_count":4,"eval_duration":85812927}
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:47.086141468Z","response":"Hello,END tail","done":true,"done_reason":"stop","total_duration":49685009,"load_duration":11927564,"prompt_eval_count":321,"prompt_eval_duration":904171,"eval_count":5,"eval_duration":31808520}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 5, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:47.349800084Z","response":"Hello,END tail","done":true,"done_reason":"stop","total_duration":256899373,"load_duration":9112530,"prompt_eval_count":321,"prompt_eval_duration":1312802,"eval_count":5,"eval_duration":170108754}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 5, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:47.374525323Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.404345911Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.404366594Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.404537531Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.426333085Z","response":"","done":true,"done_reason":"stop","total_duration":66357201,"load_duration":8945301,"prompt_eval_count":321,"prompt_eval_duration":1243097,"eval_count":5,"eval_duration":42622167}
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 5, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:47.559793317Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.574539302Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.584362237Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.592548086Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:47.621445448Z","response":"","done":true,"done_reason":"stop","total_duration":191167568,"load_duration":86899323,"prompt_eval_count":321,"prompt_eval_duration":2243914,"eval_count":5,"eval_duration":50367200}
- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:47.824243919Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":132709448,"load_duration":94997384,"prompt_eval_count":321,"prompt_eval_duration":1204308,"eval_count":3,"eval_duration":23844401}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:48.038976883Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:48.052221657Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:48.06801372Z","response":"","done":true,"done_reason":"stop","total_duration":91926581,"load_duration":45501247,"prompt_eval_count":321,"prompt_eval_duration":1859441,"eval_count":3,"eval_duration":3270450}
