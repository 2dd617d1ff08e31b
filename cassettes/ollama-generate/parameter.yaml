# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:25:16Z', release: 3}
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:19:26Z', release: 2}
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
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:36.177737037Z","response":"Hello,END of the text","done":true,"done_reason":"stop","total_duration":797562947,"load_duration":19905597,"prompt_eval_count":321,"prompt_eval_duration":335497072,"eval_count":7,"eval_duration":364080367}'
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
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
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:46.520114882Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":112569102,"load_duration":84832109,"prompt_eval_count":321,"prompt_eval_duration":1290421,"eval_count":3,"eval_duration":17465382}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:47.176601655Z","response":"Hello,END of the text","done":true,"done_reason":"stop","total_duration":441081940,"load_duration":28187860,"prompt_eval_count":321,"prompt_eval_duration":314442700,"eval_count":9,"eval_duration":49406348}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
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
        {"model":"scripted","created_at":"2026-12-27T11:25:42.000291618Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:42.019663533Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:42.019903553Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:42.02643684Z","response":" of","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:42.038160562Z","response":" the","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:42.051503154Z","response":" text","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:42.05181244Z","response":"","done":true,"done_reason":"stop","total_duration":300258439,"load_duration":12512520,"prompt_eval_count":321,"prompt_eval_duration":234265712,"eval_count":7,"eval_duration":42176980}
- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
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
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:36.177517239Z","response":"Do Not Enter this room","done":true,"done_reason":"stop","total_duration":721390782,"load_duration":51718372,"prompt_eval_count":321,"prompt_eval_duration":323569031,"eval_count":6,"eval_duration":46525192}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:39.493926183Z","response":"Do Not Enter this room","done":true,"done_reason":"stop","total_duration":238489017,"load_duration":184441938,"prompt_eval_count":321,"prompt_eval_duration":1192383,"eval_count":6,"eval_duration":25729183}'
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:25:39.600537113Z","response":"Do","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.647359729Z","response":" Not","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.647383955Z","response":" Enter","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.647470412Z","response":" this","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.647481364Z","response":" room","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.64820755Z","response":"","done":true,"done_reason":"stop","total_duration":138409708,"load_duration":70070528,"prompt_eval_count":321,"prompt_eval_duration":1115271,"eval_count":6,"eval_duration":50396908}
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:25:39.739461214Z","response":"Do","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.770174308Z","response":" Not","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.770203694Z","response":" Enter","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.770281274Z","response":" this","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.770790678Z","response":" room","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:39.77566754Z","response":"","done":true,"done_reason":"stop","total_duration":121217371,"load_duration":65804459,"prompt_eval_count":321,"prompt_eval_duration":12254147,"eval_count":6,"eval_duration":22776785}
- stopcheck:
    cells: [empty-list whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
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
    cells: [empty-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:52.667682884Z","response":"Hello,END of the text","done":true,"done_reason":"stop","total_duration":73672967,"load_duration":15611101,"prompt_eval_count":321,"prompt_eval_duration":1558688,"eval_count":7,"eval_duration":42303723}'
- stopcheck:
    cells: [empty-list stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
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
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:52.734259718Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:52.748675833Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:52.760098488Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:52.765030287Z","response":" of","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:52.78130565Z","response":" the","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:52.808399498Z","response":" text","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:52.808836768Z","response":"","done":true,"done_reason":"stop","total_duration":116726552,"load_duration":24437167,"prompt_eval_count":321,"prompt_eval_duration":3376173,"eval_count":7,"eval_duration":62107052}
- stopcheck:
    cells: [empty-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [""], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:52.886280179Z","response":"","done":true,"done_reason":"stop","total_duration":67450809,"load_duration":37801725,"prompt_eval_count":321,"prompt_eval_duration":13077885,"eval_count":1}'
- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [""], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:52.950280581Z","response":"","done":true,"done_reason":"stop","total_duration":41545081,"load_duration":24234698,"prompt_eval_count":321,"prompt_eval_duration":5290473,"eval_count":1}
- stopcheck:
    cells: [duplicate whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:53.078823759Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":109258283,"load_duration":75711632,"prompt_eval_count":321,"prompt_eval_duration":13634656,"eval_count":3,"eval_duration":8903284}'
- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:53.148414252Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.148428242Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.1584881Z","response":"","done":true,"done_reason":"stop","total_duration":64775303,"load_duration":24954979,"prompt_eval_count":321,"prompt_eval_duration":13513907,"eval_count":3,"eval_duration":10084735}
- stopcheck:
    cells: [longer-than-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:53.27817146Z","response":"Hello,END of the text","done":true,"done_reason":"stop","total_duration":102233582,"load_duration":16130615,"prompt_eval_count":321,"prompt_eval_duration":1459098,"eval_count":7,"eval_duration":55486510}'
- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:53.389694757Z","response":"Hello,END of the text","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.393099282Z","response":"","done":true,"done_reason":"stop","total_duration":102536660,"load_duration":36836346,"prompt_eval_count":321,"prompt_eval_duration":8291709,"eval_count":7,"eval_duration":20062388}
- stopcheck:
    cells: [fourth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:53.520798429Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":72712237,"load_duration":20351370,"prompt_eval_count":321,"prompt_eval_duration":10830258,"eval_count":3,"eval_duration":11667850}'
- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:53.592018398Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.604024983Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.604056137Z","response":"","done":true,"done_reason":"stop","total_duration":73922364,"load_duration":24124581,"prompt_eval_count":321,"prompt_eval_duration":14694763,"eval_count":3,"eval_duration":21281276}
- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:53.692204891Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":73995526,"load_duration":34873479,"prompt_eval_count":321,"prompt_eval_duration":1318346,"eval_count":3,"eval_duration":18120538}'
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:53.796719072Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.813987878Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.814426824Z","response":"","done":true,"done_reason":"stop","total_duration":103445912,"load_duration":51110645,"prompt_eval_count":321,"prompt_eval_duration":4454341,"eval_count":3,"eval_duration":23809466}
- stopcheck:
    cells: [sixth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "S5", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:53.892501362Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":73210971,"load_duration":26088057,"prompt_eval_count":321,"prompt_eval_duration":6718317,"eval_count":3,"eval_duration":24110551}'
- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "S5", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:53.961112532Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.961138581Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:53.972649909Z","response":"","done":true,"done_reason":"stop","total_duration":56581003,"load_duration":17825495,"prompt_eval_count":321,"prompt_eval_duration":1438841,"eval_count":3,"eval_duration":18787207}
- stopcheck:
    cells: [thirty-third-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:54.108887425Z","response":"Hello,","done":true,"done_reason":"stop","total_duration":112052422,"load_duration":59539415,"prompt_eval_count":321,"prompt_eval_duration":16443209,"eval_count":3,"eval_duration":12130781}'
- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:54.223687852Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.223705554Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.227961113Z","response":"","done":true,"done_reason":"stop","total_duration":99485591,"load_duration":38060548,"prompt_eval_count":321,"prompt_eval_duration":21230487,"eval_count":3,"eval_duration":13255296}
- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:54.435963069Z","response":"a\u003c|mark|\u003eb tail","done":true,"done_reason":"stop","total_duration":197927634,"load_duration":38763665,"prompt_eval_count":321,"prompt_eval_duration":123143883,"eval_count":5,"eval_duration":4593697}'
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:54.476048397Z","response":"a","done":true,"done_reason":"stop","total_duration":20089119,"load_duration":11188127,"prompt_eval_count":321,"prompt_eval_duration":1215345,"eval_count":2,"eval_duration":3168912}'
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:54.502751533Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.502768591Z","response":"\u003c|mark|\u003e","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.519355706Z","response":"b","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.523957421Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.528992328Z","response":"","done":true,"done_reason":"stop","total_duration":40600228,"load_duration":4045163,"prompt_eval_count":321,"prompt_eval_duration":947971,"eval_count":5,"eval_duration":30428993}
- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:54.559496622Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.566942906Z","response":"","done":true,"done_reason":"stop","total_duration":27646987,"load_duration":11305088,"prompt_eval_count":321,"prompt_eval_duration":938820,"eval_count":2,"eval_duration":7446243}
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:54.820171047Z","response":"a\u003c|mark|\u003eb tail","done":true,"done_reason":"stop","total_duration":247106956,"load_duration":32669390,"prompt_eval_count":321,"prompt_eval_duration":165245100,"eval_count":7,"eval_duration":22049259}'
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:54.893722729Z","response":"a","done":true,"done_reason":"stop","total_duration":65941333,"load_duration":25052395,"prompt_eval_count":321,"prompt_eval_duration":6428349,"eval_count":4,"eval_duration":29728405}'
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:54.932600005Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.951175887Z","response":"\u003c|mark","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.953450764Z","response":"|\u003e","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.963080105Z","response":"b","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.970564966Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:54.982520327Z","response":"","done":true,"done_reason":"stop","total_duration":79015895,"load_duration":14898250,"prompt_eval_count":321,"prompt_eval_duration":5387763,"eval_count":7,"eval_duration":24973621}
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|mark|>"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:55.046842099Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.046954927Z","response":"","done":true,"done_reason":"stop","total_duration":54624627,"load_duration":16253813,"prompt_eval_count":321,"prompt_eval_duration":1338225,"eval_count":4,"eval_duration":31996146}
- stopcheck:
    cells: [model-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:55.264376894Z","response":"a","done":true,"done_reason":"stop","total_duration":197676575,"load_duration":10467906,"prompt_eval_count":321,"prompt_eval_duration":172553525,"eval_count":2,"eval_duration":1151761}'
- stopcheck:
    cells: [model-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:55.293592271Z","response":"a\u003c|turn|\u003eb","done":true,"done_reason":"stop","total_duration":26645575,"load_duration":5582629,"prompt_eval_count":321,"prompt_eval_duration":946073,"eval_count":4,"eval_duration":6369264}'
- stopcheck:
    cells: [model-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:55.348188988Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.364617051Z","response":"","done":true,"done_reason":"stop","total_duration":61576458,"load_duration":29224139,"prompt_eval_count":321,"prompt_eval_duration":1078372,"eval_count":2,"eval_duration":25010268}
- stopcheck:
    cells: [model-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:55.412972631Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.420110059Z","response":"\u003c|turn|\u003e","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.424174084Z","response":"b","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.426211454Z","response":"","done":true,"done_reason":"stop","total_duration":38241114,"load_duration":11453312,"prompt_eval_count":321,"prompt_eval_duration":6589004,"eval_count":4,"eval_duration":18729645}
