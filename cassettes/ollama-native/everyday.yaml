# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:35:33Z'}
  cells:
    speaker-turn whole:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-turn stream:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned whole:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned stream:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    closing-fence whole:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-fence stream:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-tag whole:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
    closing-tag stream:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
interactions:
- stopcheck:
    cells: [speaker-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.560230582Z","message":{"role":"assistant","content":"Glad to help.\nCustomer: Thanks a lot"},"done":true,"done_reason":"stop","total_duration":96087023,"load_duration":6274701,"prompt_eval_count":338,"prompt_eval_duration":37950741,"eval_count":11,"eval_duration":48070010}'
- stopcheck:
    cells: [speaker-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nCustomer:"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.577676295Z","message":{"role":"assistant","content":"Glad to help."},"done":true,"done_reason":"stop","total_duration":15473212,"load_duration":4120981,"prompt_eval_count":338,"prompt_eval_duration":1174434,"eval_count":7,"eval_duration":7739990}'
- stopcheck:
    cells: [speaker-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.586397344Z","message":{"role":"assistant","content":"Glad"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.58651552Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.588772004Z","message":{"role":"assistant","content":" help"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.588779917Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.590115993Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.590535589Z","message":{"role":"assistant","content":"Customer"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.591384021Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.592116982Z","message":{"role":"assistant","content":" Thanks"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.593738731Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.595829364Z","message":{"role":"assistant","content":" lot"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.596155513Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16124637,"load_duration":2263165,"prompt_eval_count":338,"prompt_eval_duration":908862,"eval_count":11,"eval_duration":9844254}
- stopcheck:
    cells: [speaker-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nCustomer:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.60399388Z","message":{"role":"assistant","content":"Glad"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.607297745Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.607313135Z","message":{"role":"assistant","content":" help"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.607379886Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.609777961Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10518428,"load_duration":1976875,"prompt_eval_count":338,"prompt_eval_duration":914538,"eval_count":7,"eval_duration":4741250}
- stopcheck:
    cells: [speaker-mentioned whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.560376564Z","message":{"role":"assistant","content":"Noted.\nCustomer care will call you"},"done":true,"done_reason":"stop","total_duration":93783715,"load_duration":4674182,"prompt_eval_count":338,"prompt_eval_duration":37805680,"eval_count":9,"eval_duration":9566003}'
- stopcheck:
    cells: [speaker-mentioned whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nCustomer:"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.584125518Z","message":{"role":"assistant","content":"Noted.\nCustomer care will call you"},"done":true,"done_reason":"stop","total_duration":20337911,"load_duration":3126561,"prompt_eval_count":338,"prompt_eval_duration":1875722,"eval_count":9,"eval_duration":10429207}'
- stopcheck:
    cells: [speaker-mentioned stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.593676566Z","message":{"role":"assistant","content":"Noted"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.597680225Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.597717737Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.597798168Z","message":{"role":"assistant","content":"Customer"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.598258843Z","message":{"role":"assistant","content":" care"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.59899333Z","message":{"role":"assistant","content":" will"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.60059136Z","message":{"role":"assistant","content":" call"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.600618316Z","message":{"role":"assistant","content":" you"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.600690122Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14540395,"load_duration":2915740,"prompt_eval_count":338,"prompt_eval_duration":1158661,"eval_count":9,"eval_duration":6445742}
- stopcheck:
    cells: [speaker-mentioned stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nCustomer:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.614919723Z","message":{"role":"assistant","content":"Noted"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.614927477Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.616426896Z","message":{"role":"assistant","content":"\nCustomer care"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.617122888Z","message":{"role":"assistant","content":" will"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.61764989Z","message":{"role":"assistant","content":" call"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.61813426Z","message":{"role":"assistant","content":" you"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.655407208Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":51042112,"load_duration":6171132,"prompt_eval_count":338,"prompt_eval_duration":965345,"eval_count":9,"eval_duration":41692724}
- stopcheck:
    cells: [closing-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.661259526Z","message":{"role":"assistant","content":"f(x)\n```\nThat is all"},"done":true,"done_reason":"stop","total_duration":49605611,"load_duration":2800352,"prompt_eval_count":338,"prompt_eval_duration":36959997,"eval_count":10,"eval_duration":5432436}'
- stopcheck:
    cells: [closing-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n```"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.747156874Z","message":{"role":"assistant","content":"f(x)"},"done":true,"done_reason":"stop","total_duration":83754405,"load_duration":6610073,"prompt_eval_count":338,"prompt_eval_duration":39452203,"eval_count":5,"eval_duration":5794735}'
- stopcheck:
    cells: [closing-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.764294695Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765507821Z","message":{"role":"assistant","content":"("},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765585556Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765712771Z","message":{"role":"assistant","content":")\n`"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.76571865Z","message":{"role":"assistant","content":"``"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765751716Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765756671Z","message":{"role":"assistant","content":"That"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765779872Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765784793Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.765830108Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16309381,"load_duration":2670403,"prompt_eval_count":338,"prompt_eval_duration":1817737,"eval_count":10,"eval_duration":5522958}
- stopcheck:
    cells: [closing-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n```"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.779454973Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.779471077Z","message":{"role":"assistant","content":"("},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.780253312Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.780262074Z","message":{"role":"assistant","content":")"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.780578971Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11659123,"load_duration":4442167,"prompt_eval_count":338,"prompt_eval_duration":830161,"eval_count":5,"eval_duration":2173371}
- stopcheck:
    cells: [closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.749628076Z","message":{"role":"assistant","content":"\u003ca\u003e42\u003c/a\u003e\u003c/answer\u003e Done"},"done":true,"done_reason":"stop","total_duration":92112248,"load_duration":4243119,"prompt_eval_count":338,"prompt_eval_duration":37054565,"eval_count":11,"eval_duration":48276438}'
- stopcheck:
    cells: [closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["</answer>"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:35.773709959Z","message":{"role":"assistant","content":"\u003ca\u003e42\u003c/a\u003e"},"done":true,"done_reason":"stop","total_duration":21690596,"load_duration":10919479,"prompt_eval_count":338,"prompt_eval_duration":1433226,"eval_count":9,"eval_duration":5947731}'
- stopcheck:
    cells: [closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.785584901Z","message":{"role":"assistant","content":"\u003ca\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.785594035Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.785684428Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.785690018Z","message":{"role":"assistant","content":"\u003c/"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.787012616Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.787885035Z","message":{"role":"assistant","content":"\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.788668864Z","message":{"role":"assistant","content":"\u003c/"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.826996437Z","message":{"role":"assistant","content":"answer"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.829024537Z","message":{"role":"assistant","content":"\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.830906376Z","message":{"role":"assistant","content":" Done"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.832528863Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":56390943,"load_duration":4240049,"prompt_eval_count":338,"prompt_eval_duration":1181941,"eval_count":11,"eval_duration":48280064}
- stopcheck:
    cells: [closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["</answer>"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:35.843259902Z","message":{"role":"assistant","content":"\u003ca\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.844141692Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.844226246Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.845840019Z","message":{"role":"assistant","content":"\u003c/a\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:35.848668961Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13888865,"load_duration":4968563,"prompt_eval_count":338,"prompt_eval_duration":1117815,"eval_count":9,"eval_duration":5140840}
