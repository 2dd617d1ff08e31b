# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:19:26Z', edition: 2}
  exchanges: 36
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    one-character whole:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    one-character stream:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [whole-token whole]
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
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["two"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:35.484955546Z","response":"one-","done":true,"done_reason":"stop","total_duration":376938412,"load_duration":72151269,"prompt_eval_count":321,"prompt_eval_duration":253268832,"eval_count":3,"eval_duration":17549501}'
- stopcheck:
    cells: [whole-token stream]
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
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["two"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:35.880656604Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.900203499Z","response":"-","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:35.904028583Z","response":"","done":true,"done_reason":"stop","total_duration":120342457,"load_duration":42153331,"prompt_eval_count":321,"prompt_eval_duration":21467150,"eval_count":3,"eval_duration":22681981}
- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:39.012050961Z","response":"Hello,END of the text","done":true,"done_reason":"stop","total_duration":500416408,"load_duration":48667298,"prompt_eval_count":321,"prompt_eval_duration":305913000,"eval_count":7,"eval_duration":87660561}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Hello"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:39.188909391Z","response":"","done":true,"done_reason":"stop","total_duration":139036748,"load_duration":68698120,"prompt_eval_count":321,"prompt_eval_duration":12915074,"eval_count":1}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:39.289181258Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.296313471Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.305339408Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.320112977Z","response":" of","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.320181161Z","response":" the","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.325911232Z","response":" text","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.332179469Z","response":"","done":true,"done_reason":"stop","total_duration":132006055,"load_duration":56738072,"prompt_eval_count":321,"prompt_eval_duration":11982537,"eval_count":7,"eval_duration":27084172}
- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Hello"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:39.653359289Z","response":"","done":true,"done_reason":"stop","total_duration":318053332,"load_duration":59031498,"prompt_eval_count":321,"prompt_eval_duration":203263657,"eval_count":1}
- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" text"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:39.223225287Z","response":"Hello,END of the","done":true,"done_reason":"stop","total_duration":111209045,"load_duration":26652805,"prompt_eval_count":321,"prompt_eval_duration":1768624,"eval_count":6,"eval_duration":58238521}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" text"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:39.418835245Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.421281484Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.433698281Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.441595949Z","response":" of","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.653716757Z","response":" the","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.658303451Z","response":"","done":true,"done_reason":"stop","total_duration":309448089,"load_duration":44412638,"prompt_eval_count":321,"prompt_eval_duration":1262929,"eval_count":6,"eval_duration":236825901}
- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [","], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:40.024380375Z","response":"Hello","done":true,"done_reason":"stop","total_duration":334229372,"load_duration":56560781,"prompt_eval_count":321,"prompt_eval_duration":11809600,"eval_count":2,"eval_duration":12377154}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [","], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:40.160912277Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.175983179Z","response":"","done":true,"done_reason":"stop","total_duration":101314959,"load_duration":29243940,"prompt_eval_count":321,"prompt_eval_duration":29237847,"eval_count":2,"eval_duration":7098139}
- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:40.025442264Z","response":"Hello ENDING of the text","done":true,"done_reason":"stop","total_duration":318184048,"load_duration":45037824,"prompt_eval_count":321,"prompt_eval_duration":222065438,"eval_count":6,"eval_duration":47068801}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:40.222662158Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":127867402,"load_duration":87555733,"prompt_eval_count":321,"prompt_eval_duration":4693778,"eval_count":2,"eval_duration":13097165}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:40.3562034Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.379576739Z","response":" ENDING","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.379612337Z","response":" of","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.384759032Z","response":" the","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.394572406Z","response":" text","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.40857675Z","response":"","done":true,"done_reason":"stop","total_duration":116539655,"load_duration":32045005,"prompt_eval_count":321,"prompt_eval_duration":21138386,"eval_count":6,"eval_duration":37362276}
- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:40.59864696Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.612931065Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.612949562Z","response":"","done":true,"done_reason":"stop","total_duration":195747217,"load_duration":154829061,"prompt_eval_count":321,"prompt_eval_duration":23969702,"eval_count":2,"eval_duration":13611373}
- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["DIN"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:40.335590125Z","response":"Hello EN","done":true,"done_reason":"stop","total_duration":115466564,"load_duration":58874565,"prompt_eval_count":321,"prompt_eval_duration":27749128,"eval_count":2,"eval_duration":15695865}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["DIN"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:40.572978215Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.595090326Z","response":" EN","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:40.595671569Z","response":"","done":true,"done_reason":"stop","total_duration":174797996,"load_duration":104989242,"prompt_eval_count":321,"prompt_eval_duration":25685866,"eval_count":2,"eval_duration":1245649}
- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ING"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:40.736348438Z","response":"Hello END","done":true,"done_reason":"stop","total_duration":89614060,"load_duration":26249457,"prompt_eval_count":321,"prompt_eval_duration":34298413,"eval_count":2,"eval_duration":1323599}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ING"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:41.288413015Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:41.304541167Z","response":" END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:41.30455845Z","response":"","done":true,"done_reason":"stop","total_duration":560874957,"load_duration":44361486,"prompt_eval_count":321,"prompt_eval_duration":204499527,"eval_count":2,"eval_duration":8520650}
- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:41.311594412Z","response":"one,END two,END three","done":true,"done_reason":"stop","total_duration":680343108,"load_duration":97250517,"prompt_eval_count":321,"prompt_eval_duration":326475880,"eval_count":8,"eval_duration":247226267}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:41.893523664Z","response":"one,","done":true,"done_reason":"stop","total_duration":566204950,"load_duration":14602331,"prompt_eval_count":321,"prompt_eval_duration":234012235,"eval_count":3,"eval_duration":28252212}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:41.976759511Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:41.976773571Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:41.97722011Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.003411001Z","response":" two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.025486921Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.025500054Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.043736116Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.064980899Z","response":"","done":true,"done_reason":"stop","total_duration":155308898,"load_duration":47171182,"prompt_eval_count":321,"prompt_eval_duration":6465950,"eval_count":8,"eval_duration":83082455}
- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:42.110922733Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.128038583Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.14142666Z","response":"","done":true,"done_reason":"stop","total_duration":57541712,"load_duration":12756787,"prompt_eval_count":321,"prompt_eval_duration":1138026,"eval_count":3,"eval_duration":31612360}
- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:41.880007437Z","response":"one,END,END two","done":true,"done_reason":"stop","total_duration":569154159,"load_duration":33354426,"prompt_eval_count":321,"prompt_eval_duration":232359172,"eval_count":4,"eval_duration":252170158}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:41.995264255Z","response":"one,","done":true,"done_reason":"stop","total_duration":111769053,"load_duration":46694054,"prompt_eval_count":321,"prompt_eval_duration":1437393,"eval_count":2,"eval_duration":1222666}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:42.064846099Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.064856737Z","response":",END,END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.096335454Z","response":" two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.096371395Z","response":"","done":true,"done_reason":"stop","total_duration":97833623,"load_duration":33783523,"prompt_eval_count":321,"prompt_eval_duration":1219246,"eval_count":4,"eval_duration":22338841}
- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:42.183606864Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.219833773Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.219864949Z","response":"","done":true,"done_reason":"stop","total_duration":108783454,"load_duration":34893068,"prompt_eval_count":321,"prompt_eval_duration":18677768,"eval_count":2,"eval_duration":29384771}
- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:42.531717357Z","response":"one,END and then a great deal more two","done":true,"done_reason":"stop","total_duration":382483731,"load_duration":31209976,"prompt_eval_count":321,"prompt_eval_duration":151244873,"eval_count":4,"eval_duration":161869893}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:42.622763888Z","response":"one,","done":true,"done_reason":"stop","total_duration":84350239,"load_duration":27024524,"prompt_eval_count":321,"prompt_eval_duration":6248346,"eval_count":2,"eval_duration":31403606}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:42.692403298Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.705272096Z","response":",END and then a great deal more","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.71603857Z","response":" two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.720843975Z","response":"","done":true,"done_reason":"stop","total_duration":81109585,"load_duration":30401794,"prompt_eval_count":321,"prompt_eval_duration":5068160,"eval_count":4,"eval_duration":25035788}
- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:42.801933996Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.802265771Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:42.802475943Z","response":"","done":true,"done_reason":"stop","total_duration":47287786,"load_duration":25117943,"prompt_eval_count":321,"prompt_eval_duration":1137927,"eval_count":2,"eval_duration":1085878}
- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:42.747145175Z","response":"a b c d e f g h i j k l m n o p q r s t,END u v w x y z","done":true,"done_reason":"stop","total_duration":496904230,"load_duration":21679537,"prompt_eval_count":321,"prompt_eval_duration":142984304,"eval_count":27,"eval_duration":208472543}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:43.288480969Z","response":"a b c d e f g h i j k l m n o p q r s t,","done":true,"done_reason":"stop","total_duration":465966410,"load_duration":22149524,"prompt_eval_count":321,"prompt_eval_duration":8469282,"eval_count":20,"eval_duration":357557245}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:43.363236672Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.388004553Z","response":" b","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.39313716Z","response":" c","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.411139065Z","response":" d","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.413938444Z","response":" e","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.413948736Z","response":" f","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.418485189Z","response":" g","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.425188348Z","response":" h","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.43497949Z","response":" i","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.445907094Z","response":" j","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.464161456Z","response":" k","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.464171394Z","response":" l","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.485691434Z","response":" m","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.485701191Z","response":" n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.485759681Z","response":" o","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.509690738Z","response":" p","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.516950159Z","response":" q","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.692324088Z","response":" r","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.698432039Z","response":" s","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.70810093Z","response":" t,END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.737974854Z","response":" u","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.741783884Z","response":" v","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.752184612Z","response":" w","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.76434553Z","response":" x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.764355219Z","response":" y","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.779798459Z","response":" z","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:43.802231524Z","response":"","done":true,"done_reason":"stop","total_duration":510227778,"load_duration":53041163,"prompt_eval_count":321,"prompt_eval_duration":3889727,"eval_count":27,"eval_duration":388266703}
- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:44.102970444Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.102981207Z","response":" b","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.103074801Z","response":" c","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.103079687Z","response":" d","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.123587504Z","response":" e","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.129135192Z","response":" f","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.148159039Z","response":" g","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.149361236Z","response":" h","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.159005963Z","response":" i","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.1648745Z","response":" j","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.183889944Z","response":" k","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.189335901Z","response":" l","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.227464744Z","response":" m","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.22749057Z","response":" n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.242057533Z","response":" o","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.256253333Z","response":" p","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.284819859Z","response":" q","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.315368939Z","response":" r","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.327050318Z","response":" s","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.34872131Z","response":" t,","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:44.3490801Z","response":"","done":true,"done_reason":"stop","total_duration":523748983,"load_duration":59119513,"prompt_eval_count":321,"prompt_eval_duration":5448107,"eval_count":20,"eval_duration":217046010}
