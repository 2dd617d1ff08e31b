# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:19:26Z', edition: 2}
  exchanges: 52
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    space-in-match-token whole:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    space-in-match-token stream:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before whole:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before stream:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before whole:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before stream:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace whole:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace stream:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match whole:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match stream:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-ends-with-space whole:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    stop-ends-with-space stream:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    newline-stop whole:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-stop stream:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-after-punctuation whole:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-after-punctuation stream:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    crlf whole:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
    crlf stream:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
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
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:38.118096158Z","response":"one-two three ","done":true,"done_reason":"stop","total_duration":733469968,"load_duration":60141005,"prompt_eval_count":321,"prompt_eval_duration":291847557,"eval_count":6,"eval_duration":81612988}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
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
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:38.20823698Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.246422072Z","response":"-","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.246443753Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.246632831Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.264323642Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.299755465Z","response":"","done":true,"done_reason":"stop","total_duration":168967854,"load_duration":39731987,"prompt_eval_count":321,"prompt_eval_duration":1399555,"eval_count":6,"eval_duration":54899750}
- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:38.536053836Z","response":"one-two three END four\n","done":true,"done_reason":"stop","total_duration":207085679,"load_duration":53874676,"prompt_eval_count":321,"prompt_eval_duration":2648476,"eval_count":9,"eval_duration":95069242}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:38.933973856Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:38.985285096Z","response":"-","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.004110133Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.024346661Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.030165157Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.04145427Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.050214174Z","response":" four","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.063389527Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:39.093830161Z","response":"","done":true,"done_reason":"stop","total_duration":533246799,"load_duration":25433668,"prompt_eval_count":321,"prompt_eval_duration":9097769,"eval_count":9,"eval_duration":134659577}
- stopcheck:
    cells: [space-in-match-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:19.659387122Z","response":"Hello END of the text","done":true,"done_reason":"stop","total_duration":427882666,"load_duration":31685897,"prompt_eval_count":321,"prompt_eval_duration":201891223,"eval_count":6,"eval_duration":173824733}'
- stopcheck:
    cells: [space-in-match-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:19.72918411Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":67512936,"load_duration":20218978,"prompt_eval_count":321,"prompt_eval_duration":14940174,"eval_count":2,"eval_duration":888722}'
- stopcheck:
    cells: [space-in-match-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:20.10056226Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.120038192Z","response":" END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.12061153Z","response":" of","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.130024597Z","response":" the","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.150977717Z","response":" text","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.151248053Z","response":"","done":true,"done_reason":"stop","total_duration":410078538,"load_duration":26243838,"prompt_eval_count":321,"prompt_eval_duration":151861958,"eval_count":6,"eval_duration":45218655}
- stopcheck:
    cells: [space-in-match-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:20.256515484Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.256523857Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.256588211Z","response":"","done":true,"done_reason":"stop","total_duration":85993056,"load_duration":14003659,"prompt_eval_count":321,"prompt_eval_duration":14337717,"eval_count":2,"eval_duration":1950240}
- stopcheck:
    cells: [run-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:20.148171459Z","response":"Hello \t\n END tail","done":true,"done_reason":"stop","total_duration":461691892,"load_duration":56106759,"prompt_eval_count":321,"prompt_eval_duration":184668239,"eval_count":8,"eval_duration":196536093}'
- stopcheck:
    cells: [run-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:20.256096092Z","response":"Hello \t\n ","done":true,"done_reason":"stop","total_duration":100178781,"load_duration":29783206,"prompt_eval_count":321,"prompt_eval_duration":14425666,"eval_count":6,"eval_duration":34156403}'
- stopcheck:
    cells: [run-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:20.500180985Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.532459126Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.562703327Z","response":"\t","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.572438556Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.59615848Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.596171988Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.615621428Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.616097897Z","response":"","done":true,"done_reason":"stop","total_duration":356146991,"load_duration":44041357,"prompt_eval_count":321,"prompt_eval_duration":176248607,"eval_count":8,"eval_duration":71312091}
- stopcheck:
    cells: [run-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:20.748192675Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.76418405Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.764495216Z","response":"\t","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.771886467Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.778249944Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.784207278Z","response":"","done":true,"done_reason":"stop","total_duration":92594051,"load_duration":32623129,"prompt_eval_count":321,"prompt_eval_duration":7056137,"eval_count":6,"eval_duration":29490753}
- stopcheck:
    cells: [no-break-space-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:20.595789976Z","response":"Hello END tail","done":true,"done_reason":"stop","total_duration":318776076,"load_duration":36704389,"prompt_eval_count":321,"prompt_eval_duration":176358284,"eval_count":5,"eval_duration":76507408}'
- stopcheck:
    cells: [no-break-space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:20.733549286Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":85499024,"load_duration":22436240,"prompt_eval_count":321,"prompt_eval_duration":26780479,"eval_count":3,"eval_duration":1447618}'
- stopcheck:
    cells: [no-break-space-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:20.828436166Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.849049412Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.872142722Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.872575063Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.879142056Z","response":"","done":true,"done_reason":"stop","total_duration":115170917,"load_duration":55283913,"prompt_eval_count":321,"prompt_eval_duration":6608261,"eval_count":5,"eval_duration":26636565}
- stopcheck:
    cells: [no-break-space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:20.972970379Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.972990623Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:20.973138424Z","response":"","done":true,"done_reason":"stop","total_duration":72104121,"load_duration":32119146,"prompt_eval_count":321,"prompt_eval_duration":22883901,"eval_count":3,"eval_duration":2313323}
- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:21.67831188Z","response":" world END tail","done":true,"done_reason":"stop","total_duration":766294206,"load_duration":20687619,"prompt_eval_count":321,"prompt_eval_duration":339333236,"eval_count":5,"eval_duration":356999603}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:21.876737132Z","response":" world ","done":true,"done_reason":"stop","total_duration":175840393,"load_duration":76222494,"prompt_eval_count":321,"prompt_eval_duration":1456630,"eval_count":3,"eval_duration":84864822}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:22.054835341Z","response":" world","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.095010791Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.114913062Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.114956581Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.145924558Z","response":"","done":true,"done_reason":"stop","total_duration":245622847,"load_duration":92086182,"prompt_eval_count":321,"prompt_eval_duration":18162902,"eval_count":5,"eval_duration":82390231}
- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:22.306334268Z","response":" world","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.306467632Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.336545282Z","response":"","done":true,"done_reason":"stop","total_duration":170234268,"load_duration":101706959,"prompt_eval_count":321,"prompt_eval_duration":7462245,"eval_count":3,"eval_duration":13896723}
- stopcheck:
    cells: [inner-whitespace whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:21.77650744Z","response":"one  two\n\nthree,END tail","done":true,"done_reason":"stop","total_duration":738652214,"load_duration":178293880,"prompt_eval_count":321,"prompt_eval_duration":337516741,"eval_count":9,"eval_duration":92651901}'
- stopcheck:
    cells: [inner-whitespace whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:21.988960309Z","response":"one  two\n\nthree,","done":true,"done_reason":"stop","total_duration":176873192,"load_duration":55953754,"prompt_eval_count":321,"prompt_eval_duration":14106481,"eval_count":7,"eval_duration":55247313}'
- stopcheck:
    cells: [inner-whitespace stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:22.115266143Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.146500675Z","response":"  ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.169846246Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.171682003Z","response":"\n\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.188408634Z","response":"three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.221951612Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.221973794Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.239980489Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.240477213Z","response":"","done":true,"done_reason":"stop","total_duration":209486063,"load_duration":37259369,"prompt_eval_count":321,"prompt_eval_duration":2308255,"eval_count":9,"eval_duration":125587278}
- stopcheck:
    cells: [inner-whitespace stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:22.393473923Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.393488498Z","response":"  ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.401340729Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.413079683Z","response":"\n\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.648292193Z","response":"three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.668756039Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:22.668764486Z","response":"","done":true,"done_reason":"stop","total_duration":419131315,"load_duration":87335715,"prompt_eval_count":321,"prompt_eval_duration":40356852,"eval_count":7,"eval_duration":273599037}
- stopcheck:
    cells: [trailing-without-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:22.692088363Z","response":"Hello there \n","done":true,"done_reason":"stop","total_duration":327433398,"load_duration":28997291,"prompt_eval_count":321,"prompt_eval_duration":225022135,"eval_count":5,"eval_duration":37368689}'
- stopcheck:
    cells: [trailing-without-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:23.196734745Z","response":"Hello there \n","done":true,"done_reason":"stop","total_duration":477013467,"load_duration":8481551,"prompt_eval_count":321,"prompt_eval_duration":217073245,"eval_count":5,"eval_duration":31530032}'
- stopcheck:
    cells: [trailing-without-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:23.283146589Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.283161384Z","response":" there","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.288578337Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.317412702Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.323414854Z","response":"","done":true,"done_reason":"stop","total_duration":88148256,"load_duration":18639912,"prompt_eval_count":321,"prompt_eval_duration":985917,"eval_count":5,"eval_duration":52183956}
- stopcheck:
    cells: [trailing-without-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:23.387104875Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.412082711Z","response":" there","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.41910551Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.439173478Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.445138773Z","response":"","done":true,"done_reason":"stop","total_duration":105002847,"load_duration":25665837,"prompt_eval_count":321,"prompt_eval_duration":6169895,"eval_count":5,"eval_duration":47968241}
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:23.196033609Z","response":"theEND is END of it","done":true,"done_reason":"stop","total_duration":511969615,"load_duration":8531438,"prompt_eval_count":321,"prompt_eval_duration":208180243,"eval_count":7,"eval_duration":275491576}'
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:23.364410831Z","response":"theEND is","done":true,"done_reason":"stop","total_duration":164456636,"load_duration":68058550,"prompt_eval_count":321,"prompt_eval_duration":22641756,"eval_count":4,"eval_duration":3191742}'
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:23.456113904Z","response":"the","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.45652211Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.479895532Z","response":" is","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.493100157Z","response":" END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.493304268Z","response":" of","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.535391031Z","response":" it","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:23.537298961Z","response":"","done":true,"done_reason":"stop","total_duration":157125627,"load_duration":32147889,"prompt_eval_count":321,"prompt_eval_duration":16232804,"eval_count":7,"eval_duration":48078312}
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:24.252331197Z","response":"the","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:24.252343176Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:24.252473262Z","response":" is","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:24.252480294Z","response":"","done":true,"done_reason":"stop","total_duration":706887542,"load_duration":70824425,"prompt_eval_count":321,"prompt_eval_duration":301873745,"eval_count":4,"eval_duration":15556625}
- stopcheck:
    cells: [stop-ends-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:24.252656101Z","response":"ENDS,END of it","done":true,"done_reason":"stop","total_duration":780674843,"load_duration":8728264,"prompt_eval_count":321,"prompt_eval_duration":378592254,"eval_count":7,"eval_duration":321957992}'
- stopcheck:
    cells: [stop-ends-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END "], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:24.951393171Z","response":"ENDS,","done":true,"done_reason":"stop","total_duration":677468363,"load_duration":35683748,"prompt_eval_count":321,"prompt_eval_duration":257730932,"eval_count":4,"eval_duration":29469502}'
- stopcheck:
    cells: [stop-ends-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:25.050097371Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.104352579Z","response":"S","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.104493519Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.160960454Z","response":"END ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.161153646Z","response":"of","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.161167956Z","response":" it","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.161336369Z","response":"","done":true,"done_reason":"stop","total_duration":204347999,"load_duration":70974187,"prompt_eval_count":321,"prompt_eval_duration":15041918,"eval_count":7,"eval_duration":52203507}
- stopcheck:
    cells: [stop-ends-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END "], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:25.33644317Z","response":"ENDS","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.33646237Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.35208263Z","response":"","done":true,"done_reason":"stop","total_duration":182274050,"load_duration":90196472,"prompt_eval_count":321,"prompt_eval_duration":4268771,"eval_count":4,"eval_duration":5348219}
- stopcheck:
    cells: [newline-stop whole, blank-line-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:24.957274373Z","response":"one\ntwo\n\nthree and more","done":true,"done_reason":"stop","total_duration":692251355,"load_duration":36387145,"prompt_eval_count":321,"prompt_eval_duration":293308111,"eval_count":8,"eval_duration":311557288}'
- stopcheck:
    cells: [newline-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:25.04994116Z","response":"one","done":true,"done_reason":"stop","total_duration":56314162,"load_duration":37648984,"prompt_eval_count":321,"prompt_eval_duration":1505111,"eval_count":2,"eval_duration":879578}'
- stopcheck:
    cells: [newline-stop stream, blank-line-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:25.260430943Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.260448964Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.26057084Z","response":"two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.260581285Z","response":"\n\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.310505536Z","response":"three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.31053919Z","response":" and","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.310661242Z","response":" more","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.316089804Z","response":"","done":true,"done_reason":"stop","total_duration":250216864,"load_duration":122297466,"prompt_eval_count":321,"prompt_eval_duration":10190175,"eval_count":8,"eval_duration":61656110}
- stopcheck:
    cells: [newline-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:25.461098282Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:25.461116643Z","response":"","done":true,"done_reason":"stop","total_duration":142236210,"load_duration":69032116,"prompt_eval_count":321,"prompt_eval_duration":1365893,"eval_count":2,"eval_duration":1405136}
- stopcheck:
    cells: [blank-line-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n\n"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:25.522769684Z","response":"one\ntwo","done":true,"done_reason":"stop","total_duration":160437511,"load_duration":73933388,"prompt_eval_count":321,"prompt_eval_duration":1492371,"eval_count":4,"eval_duration":67014855}'
- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n\n"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:26.193234835Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:26.216195928Z","response":"\ntwo","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:26.234536695Z","response":"","done":true,"done_reason":"stop","total_duration":668145653,"load_duration":61201478,"prompt_eval_count":321,"prompt_eval_duration":311870846,"eval_count":4,"eval_duration":13498159}
- stopcheck:
    cells: [newline-after-punctuation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:26.192497262Z","response":"Why?\nBecause so","done":true,"done_reason":"stop","total_duration":715218265,"load_duration":101606892,"prompt_eval_count":321,"prompt_eval_duration":275213514,"eval_count":5,"eval_duration":333768854}'
- stopcheck:
    cells: [newline-after-punctuation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:26.332185982Z","response":"Why?","done":true,"done_reason":"stop","total_duration":121804718,"load_duration":44012453,"prompt_eval_count":321,"prompt_eval_duration":1527728,"eval_count":2,"eval_duration":1358247}'
- stopcheck:
    cells: [newline-after-punctuation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:26.744647037Z","response":"Why","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:26.768670804Z","response":"?\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:26.790080259Z","response":"Because","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:26.820235907Z","response":" so","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:26.834919936Z","response":"","done":true,"done_reason":"stop","total_duration":470831883,"load_duration":69913105,"prompt_eval_count":321,"prompt_eval_duration":3444545,"eval_count":5,"eval_duration":88224674}
- stopcheck:
    cells: [newline-after-punctuation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:27.038948056Z","response":"Why","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.039388721Z","response":"?","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.03956143Z","response":"","done":true,"done_reason":"stop","total_duration":195529658,"load_duration":113528231,"prompt_eval_count":321,"prompt_eval_duration":1430862,"eval_count":2,"eval_duration":1236493}
- stopcheck:
    cells: [crlf whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:26.834338704Z","response":"one\nX,\r\nX tail","done":true,"done_reason":"stop","total_duration":546248776,"load_duration":48406266,"prompt_eval_count":321,"prompt_eval_duration":349398181,"eval_count":8,"eval_duration":95237693}'
- stopcheck:
    cells: [crlf whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\r\nX"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:27.00426023Z","response":"one\nX,","done":true,"done_reason":"stop","total_duration":160087617,"load_duration":30221657,"prompt_eval_count":321,"prompt_eval_duration":20040257,"eval_count":6,"eval_duration":47298761}'
- stopcheck:
    cells: [crlf stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:27.092564188Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.092579634Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.092689101Z","response":"X","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.095937757Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.112198603Z","response":"\r\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.12240124Z","response":"X","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.128660704Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.140098322Z","response":"","done":true,"done_reason":"stop","total_duration":114469629,"load_duration":31352032,"prompt_eval_count":321,"prompt_eval_duration":12608475,"eval_count":8,"eval_duration":40492044}
- stopcheck:
    cells: [crlf stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\r\nX"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:27.1956437Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.195667951Z","response":"\n","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.22022503Z","response":"X","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.233328018Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:27.256286364Z","response":"","done":true,"done_reason":"stop","total_duration":108127736,"load_duration":27120031,"prompt_eval_count":321,"prompt_eval_duration":1447803,"eval_count":6,"eval_duration":62963688}
