# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:19:26Z', release: 2}
  - {provider: ollama-generate, protocol: ollama-generate, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:25:16Z', release: 3}
  exchanges: 55
  cells:
    earliest-in-text whole:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    earliest-in-text stream:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    one-token-listed-last whole:
      fingerprint: f27dea2b3f7e
      recording: 1
      way: scripted
      stops:
      - [STOP, END]
      known: [fail, '', list-order-wins]
    one-token-listed-last whole list-order:
      fingerprint: f27dea2b3f7e
      recording: 1
      way: scripted
      stops:
      - [END, STOP]
      varies: [one-token-listed-last whole, list-order, whole, '{"id":"one-token-listed-last","emits":["Hello"," ","END STOP!"," tail"],"stop":["END","STOP"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole several-stops:
      fingerprint: f27dea2b3f7e
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [one-token-listed-last whole, several-stops, whole, '{"id":"one-token-listed-last","emits":["Hello"," ","END STOP!"," tail"],"stop":["END"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole inside-token:
      fingerprint: f27dea2b3f7e
      recording: 1
      way: scripted
      stops:
      - [STOP, END]
      varies: [one-token-listed-last whole, inside-token, whole, '{"id":"one-token-listed-last","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2053544f5021"},{"bytes":"207461696c"}],"stop":["STOP","END"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole other-tokens:
      fingerprint: f27dea2b3f7e
      recording: 1
      way: scripted
      stops:
      - [STOP, END]
      varies: [one-token-listed-last whole, other-tokens, whole, '{"id":"one-token-listed-last","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2053544f5021"},{"bytes":"207461696c"}],"stop":["STOP","END"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last whole stop-text:
      fingerprint: f27dea2b3f7e
      recording: 1
      way: scripted
      stops:
      - [KMGJ, CFB]
      varies: [one-token-listed-last whole, stop-text, whole, '{"id":"one-token-listed-last","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"434642204b4d474a21"},{"bytes":"207461696c"}],"stop":["KMGJ","CFB"],"source":"https://github.com/vllm-project/vllm/pull/49391"}']
    one-token-listed-last stream:
      fingerprint: f27dea2b3f7e
      recording: 1
      way: scripted
      stops:
      - [STOP, END]
      known: [fail, '', list-order-wins]
    one-token-listed-first whole:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
    one-token-listed-first stream:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
    nested-in-one-token whole:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-in-one-token stream:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-across-tokens whole:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-across-tokens stream:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    held-for-one-ended-by-other whole:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
    held-for-one-ended-by-other stream:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
    one-is-prefix-of-other whole:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
    one-is-prefix-of-other stream:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
    shared-prefix whole:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
    shared-prefix stream:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
    second-starts-inside-first whole:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
    second-starts-inside-first stream:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
    longest-prefix-is-held whole:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
    longest-prefix-is-held stream:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
    not-joined whole:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
    not-joined stream:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
    concurrent-requests whole:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
    concurrent-requests stream:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
interactions:
- stopcheck:
    cells: [earliest-in-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:55.673153915Z","response":"one,END two,STOP three","done":true,"done_reason":"stop","total_duration":234255732,"load_duration":13012808,"prompt_eval_count":321,"prompt_eval_duration":178719180,"eval_count":8,"eval_duration":18884020}'
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:55.744174076Z","response":"one,","done":true,"done_reason":"stop","total_duration":56239837,"load_duration":10625200,"prompt_eval_count":321,"prompt_eval_duration":989028,"eval_count":3,"eval_duration":2848548}'
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:55.7920537Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.822239871Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.822258323Z","response":"END","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.822334076Z","response":" two","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.822339209Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.822361656Z","response":"STOP","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.82236644Z","response":" three","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.824081656Z","response":"","done":true,"done_reason":"stop","total_duration":59682129,"load_duration":16117441,"prompt_eval_count":321,"prompt_eval_duration":1074168,"eval_count":8,"eval_duration":27727808}
- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:19:55.871834339Z","response":"one","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.899962606Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:19:55.900001455Z","response":"","done":true,"done_reason":"stop","total_duration":58542311,"load_duration":15455325,"prompt_eval_count":321,"prompt_eval_duration":6170516,"eval_count":3,"eval_duration":21906693}
- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-last whole list-order, one-token-listed-last whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:40.203861285Z","response":"Hello END STOP! tail","done":true,"done_reason":"stop","total_duration":382423063,"load_duration":62283086,"prompt_eval_count":321,"prompt_eval_duration":273115652,"eval_count":5,"eval_duration":10092310}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:40.37214191Z","response":"Hello END ","done":true,"done_reason":"stop","total_duration":162653032,"load_duration":74586082,"prompt_eval_count":321,"prompt_eval_duration":1172130,"eval_count":3,"eval_duration":84866095}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:40.555909641Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":164465452,"load_duration":136555187,"prompt_eval_count":321,"prompt_eval_duration":12069568,"eval_count":3,"eval_duration":1575019}'
- stopcheck:
    cells: [one-token-listed-last whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:54.015917689Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":450251870,"load_duration":82884351,"prompt_eval_count":321,"prompt_eval_duration":335799861,"eval_count":3,"eval_duration":2492321}'
- stopcheck:
    cells: [one-token-listed-last whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:54.1800256Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":128902060,"load_duration":82279963,"prompt_eval_count":321,"prompt_eval_duration":13598528,"eval_count":3,"eval_duration":24016645}'
- stopcheck:
    cells: [one-token-listed-last whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trc4qcccccccccccccccccccccccccccccccccccccccccccn7p55cccccccccccccccccccccccccccccccccccccccccccdz6sorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7td3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkj4d3333333333333333333333333333333333333333333m34wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:54.636873088Z","response":"Hello END STOP! tail","done":true,"done_reason":"stop","total_duration":430810132,"load_duration":101043389,"prompt_eval_count":321,"prompt_eval_duration":259363063,"eval_count":6,"eval_duration":68064601}'
- stopcheck:
    cells: [one-token-listed-last whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trc4qcccccccccccccccccccccccccccccccccccccccccccn7p55cccccccccccccccccccccccccccccccccccccccccccdz6sorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7td3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkj4d3333333333333333333333333333333333333333333m34wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:55.019549194Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":98520758,"load_duration":24161156,"prompt_eval_count":321,"prompt_eval_duration":1238058,"eval_count":3,"eval_duration":1789767}'
- stopcheck:
    cells: [one-token-listed-last whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trgkd4qcccccccccccccccccccccccccccccccccccccccccn7lto55cccccccccccccccccccccccccccccccccccccccccdzf2vsorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqt3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7ot4d33333333333333333333333333333333333333333m3ug7wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:55.552692409Z","response":"Hello END STOP! tail","done":true,"done_reason":"stop","total_duration":509498021,"load_duration":179038441,"prompt_eval_count":321,"prompt_eval_duration":264168618,"eval_count":8,"eval_duration":47324909}'
- stopcheck:
    cells: [one-token-listed-last whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trgkd4qcccccccccccccccccccccccccccccccccccccccccn7lto55cccccccccccccccccccccccccccccccccccccccccdzf2vsorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqt3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7ot4d33333333333333333333333333333333333333333m3ug7wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:55.767440867Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":189623962,"load_duration":118314993,"prompt_eval_count":321,"prompt_eval_duration":6099019,"eval_count":5,"eval_duration":49181486}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:56.221830399Z","response":"Hello CFB KMGJ! tail","done":true,"done_reason":"stop","total_duration":439027829,"load_duration":141097402,"prompt_eval_count":321,"prompt_eval_duration":269853652,"eval_count":5,"eval_duration":7072243}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["KMGJ", "CFB"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:56.417525547Z","response":"Hello CFB ","done":true,"done_reason":"stop","total_duration":179608228,"load_duration":145686789,"prompt_eval_count":321,"prompt_eval_duration":1204572,"eval_count":3,"eval_duration":14117688}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["CFB", "KMGJ"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:25:56.624407873Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":192850681,"load_duration":128628401,"prompt_eval_count":321,"prompt_eval_duration":1214704,"eval_count":3,"eval_duration":58088509}'
- stopcheck:
    cells: [one-token-listed-last stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:25:40.759490926Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:40.772239535Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:40.791568039Z","response":"END STOP!","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:40.791865739Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:40.792084023Z","response":"","done":true,"done_reason":"stop","total_duration":157950090,"load_duration":113671967,"prompt_eval_count":321,"prompt_eval_duration":1152088,"eval_count":5,"eval_duration":16548227}
- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:25:41.010076648Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:41.01009426Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:41.028250336Z","response":"END ","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:41.028263707Z","response":"","done":true,"done_reason":"stop","total_duration":215368059,"load_duration":177228426,"prompt_eval_count":321,"prompt_eval_duration":2105489,"eval_count":3,"eval_duration":29617541}
- stopcheck:
    cells: [one-token-listed-last stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:25:41.103826071Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:41.103843009Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-27T11:25:41.121363424Z","response":"","done":true,"done_reason":"stop","total_duration":26396170,"load_duration":4776879,"prompt_eval_count":321,"prompt_eval_duration":948110,"eval_count":3,"eval_duration":17922294}
- stopcheck:
    cells: [one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:19:56.139044425Z","response":"Hello END STOP! tail","done":true,"done_reason":"stop","total_duration":215133978,"load_duration":10401267,"prompt_eval_count":321,"prompt_eval_duration":182546599,"eval_count":5,"eval_duration":2875103}'
- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:02.008176988Z","response":"Hello ","done":true,"done_reason":"stop","total_duration":38948002,"load_duration":10698077,"prompt_eval_count":321,"prompt_eval_duration":1385478,"eval_count":3,"eval_duration":15157150}'
- stopcheck:
    cells: [one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:01.852149357Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:01.866055736Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:01.866646403Z","response":"END STOP!","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:01.878206318Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:01.87876849Z","response":"","done":true,"done_reason":"stop","total_duration":208868376,"load_duration":14408798,"prompt_eval_count":321,"prompt_eval_duration":165954904,"eval_count":5,"eval_duration":16284237}
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:02.0653575Z","response":"Hello","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:02.084191341Z","response":" ","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:02.110068154Z","response":"","done":true,"done_reason":"stop","total_duration":90376349,"load_duration":23356446,"prompt_eval_count":321,"prompt_eval_duration":8078101,"eval_count":3,"eval_duration":52725649}
- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:02.448364413Z","response":"xabc tail","done":true,"done_reason":"stop","total_duration":311901653,"load_duration":23599443,"prompt_eval_count":321,"prompt_eval_duration":251061522,"eval_count":4,"eval_duration":29836189}'
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:02.532279937Z","response":"x","done":true,"done_reason":"stop","total_duration":80259330,"load_duration":23623275,"prompt_eval_count":321,"prompt_eval_duration":5007717,"eval_count":2,"eval_duration":6080967}'
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:02.580974821Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:02.616081627Z","response":"abc","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:02.616779919Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:02.616829385Z","response":"","done":true,"done_reason":"stop","total_duration":77275128,"load_duration":21023817,"prompt_eval_count":321,"prompt_eval_duration":6520986,"eval_count":4,"eval_duration":13974319}
- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:02.674033102Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:02.696599823Z","response":"","done":true,"done_reason":"stop","total_duration":67709663,"load_duration":26639012,"prompt_eval_count":321,"prompt_eval_duration":4588535,"eval_count":2,"eval_duration":16340910}
- stopcheck:
    cells: [nested-across-tokens whole, held-for-one-ended-by-other whole, one-is-prefix-of-other whole, shared-prefix whole, second-starts-inside-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:03.05282773Z","response":"xabcd tail","done":true,"done_reason":"stop","total_duration":341194642,"load_duration":40475421,"prompt_eval_count":321,"prompt_eval_duration":219389526,"eval_count":7,"eval_duration":37837382}'
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:03.119998014Z","response":"xa","done":true,"done_reason":"stop","total_duration":57180916,"load_duration":17634233,"prompt_eval_count":321,"prompt_eval_duration":9463124,"eval_count":3,"eval_duration":14162860}'
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:03.248313603Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.264252635Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.264319809Z","response":"b","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.276506635Z","response":"c","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.30867225Z","response":"d","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.308691589Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.308822923Z","response":"","done":true,"done_reason":"stop","total_duration":160642100,"load_duration":76167401,"prompt_eval_count":321,"prompt_eval_duration":1644191,"eval_count":7,"eval_duration":30972733}
- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:03.37455096Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.392685949Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.393044793Z","response":"","done":true,"done_reason":"stop","total_duration":77878107,"load_duration":37334423,"prompt_eval_count":321,"prompt_eval_duration":8882651,"eval_count":3,"eval_duration":18088763}
- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ac", "b"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:03.476757408Z","response":"xa","done":true,"done_reason":"stop","total_duration":68797355,"load_duration":17038978,"prompt_eval_count":321,"prompt_eval_duration":1476223,"eval_count":3,"eval_duration":42676339}'
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ac", "b"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:03.544731662Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.572493511Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.572526712Z","response":"","done":true,"done_reason":"stop","total_duration":74476969,"load_duration":23630662,"prompt_eval_count":321,"prompt_eval_duration":1506135,"eval_count":3,"eval_duration":27933843}
- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "ab"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:03.652356202Z","response":"x","done":true,"done_reason":"stop","total_duration":60385526,"load_duration":24673871,"prompt_eval_count":321,"prompt_eval_duration":5622054,"eval_count":3,"eval_duration":3485867}'
- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "ab"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:03.740453114Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.740468878Z","response":"","done":true,"done_reason":"stop","total_duration":71582409,"load_duration":36549498,"prompt_eval_count":321,"prompt_eval_duration":4079956,"eval_count":3,"eval_duration":2418714}
- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "abc"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:03.822927353Z","response":"x","done":true,"done_reason":"stop","total_duration":61704489,"load_duration":31492455,"prompt_eval_count":321,"prompt_eval_duration":1503873,"eval_count":4,"eval_duration":18381650}'
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "abc"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:03.897225588Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:03.907337215Z","response":"","done":true,"done_reason":"stop","total_duration":80817176,"load_duration":33572904,"prompt_eval_count":321,"prompt_eval_duration":1548673,"eval_count":4,"eval_duration":4125963}
- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abcz", "bcd"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:03.972346197Z","response":"xa","done":true,"done_reason":"stop","total_duration":48357464,"load_duration":16821738,"prompt_eval_count":321,"prompt_eval_duration":1286517,"eval_count":5,"eval_duration":19356793}'
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abcz", "bcd"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:04.021256561Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:04.044175026Z","response":"a","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:04.044479871Z","response":"","done":true,"done_reason":"stop","total_duration":55788400,"load_duration":15893414,"prompt_eval_count":321,"prompt_eval_duration":9507224,"eval_count":5,"eval_duration":18633455}
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:04.348206694Z","response":"xabc tail","done":true,"done_reason":"stop","total_duration":284996540,"load_duration":41160395,"prompt_eval_count":321,"prompt_eval_duration":206430056,"eval_count":5,"eval_duration":24543850}'
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["bz", "abc"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:04.387963406Z","response":"x","done":true,"done_reason":"stop","total_duration":36909409,"load_duration":12954077,"prompt_eval_count":321,"prompt_eval_duration":1012977,"eval_count":3,"eval_duration":21254173}'
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:04.431540213Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:04.448087053Z","response":"ab","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:04.448391292Z","response":"c","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:04.448398492Z","response":" tail","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:04.448451066Z","response":"","done":true,"done_reason":"stop","total_duration":50854027,"load_duration":21703386,"prompt_eval_count":321,"prompt_eval_duration":5775175,"eval_count":5,"eval_duration":8172003}
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["bz", "abc"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:04.467707448Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:04.488796081Z","response":"","done":true,"done_reason":"stop","total_duration":38059272,"load_duration":8089713,"prompt_eval_count":321,"prompt_eval_duration":896852,"eval_count":3,"eval_duration":26595672}
- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:04.874198493Z","response":"xbc and more","done":true,"done_reason":"stop","total_duration":348961864,"load_duration":25715205,"prompt_eval_count":321,"prompt_eval_duration":129510116,"eval_count":5,"eval_duration":45272495}'
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ab", "cd"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:04.980746874Z","response":"xbc and more","done":true,"done_reason":"stop","total_duration":92836211,"load_duration":24444556,"prompt_eval_count":321,"prompt_eval_duration":1176397,"eval_count":5,"eval_duration":48176204}'
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:05.037405707Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:05.056039486Z","response":"bc","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:05.056060124Z","response":" and","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:05.056119242Z","response":" more","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:05.077181533Z","response":"","done":true,"done_reason":"stop","total_duration":89220591,"load_duration":27655654,"prompt_eval_count":321,"prompt_eval_duration":17469209,"eval_count":5,"eval_duration":40260267}
- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ab", "cd"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:05.113201888Z","response":"x","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:05.131291827Z","response":"bc and","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:05.147542243Z","response":" more","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:05.148397958Z","response":"","done":true,"done_reason":"stop","total_duration":66456220,"load_duration":17384058,"prompt_eval_count":321,"prompt_eval_duration":9737790,"eval_count":5,"eval_duration":26553150}
- stopcheck:
    cells: [concurrent-requests whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:05.609169188Z","response":"1,2,3,4,5,6,7,8,9","done":true,"done_reason":"stop","total_duration":455318446,"load_duration":28233692,"prompt_eval_count":321,"prompt_eval_duration":267134159,"eval_count":18,"eval_duration":114911912}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["6"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:06.237484215Z","response":"1,2,3,4,5,","done":true,"done_reason":"stop","total_duration":549453217,"load_duration":152611364,"prompt_eval_count":321,"prompt_eval_duration":14283006,"eval_count":11,"eval_duration":47909394}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["3"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:06.115830622Z","response":"1,2,","done":true,"done_reason":"stop","total_duration":396861197,"load_duration":33474793,"prompt_eval_count":321,"prompt_eval_duration":247273530,"eval_count":5,"eval_duration":43450536}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["8"], "num_predict": 64, "temperature": 0}, "stream": false, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-26T08:20:06.156744899Z","response":"1,2,3,4,5,6,7,","done":true,"done_reason":"stop","total_duration":428602519,"load_duration":15937530,"prompt_eval_count":321,"prompt_eval_duration":937063,"eval_count":15,"eval_duration":354844366}'
- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:06.300682617Z","response":"1","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.312743262Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.324065428Z","response":"2","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.325982878Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.345337718Z","response":"3","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.356170221Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.3562589Z","response":"4","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.37619289Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.376673749Z","response":"5","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.384538227Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.408184727Z","response":"6","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.408217982Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.409177347Z","response":"7","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.426417027Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.439088671Z","response":"8","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.452124448Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.463453549Z","response":"9","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.472018133Z","response":"","done":true,"done_reason":"stop","total_duration":210170701,"load_duration":23349275,"prompt_eval_count":321,"prompt_eval_duration":1647104,"eval_count":18,"eval_duration":116785799}
- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["6"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:06.741830553Z","response":"1","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.788125156Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.788134713Z","response":"2","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.788193149Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.799678096Z","response":"3","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.819494948Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.83626172Z","response":"4","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.859131144Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.865621446Z","response":"5","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.878989482Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.904382898Z","response":"","done":true,"done_reason":"stop","total_duration":411201038,"load_duration":154620777,"prompt_eval_count":321,"prompt_eval_duration":5943694,"eval_count":11,"eval_duration":163453141}
- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["3"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:06.632664594Z","response":"1","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.647900319Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.658249351Z","response":"2","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.676011103Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.689364247Z","response":"","done":true,"done_reason":"stop","total_duration":197398968,"load_duration":78768873,"prompt_eval_count":321,"prompt_eval_duration":23896873,"eval_count":5,"eval_duration":55905239}
- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/generate
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["8"], "num_predict": 64, "temperature": 0}, "stream": true, "raw": true, "prompt": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-26T08:20:06.676366821Z","response":"1","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.711932718Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.720948924Z","response":"2","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.741017628Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.787916415Z","response":"3","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.787934936Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.788073015Z","response":"4","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.799863558Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.81964114Z","response":"5","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.836106479Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.859464974Z","response":"6","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.865939969Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.884140731Z","response":"7","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.904213671Z","response":",","done":false}
        {"model":"scripted","created_at":"2026-12-26T08:20:06.91253043Z","response":"","done":true,"done_reason":"stop","total_duration":384706257,"load_duration":57636840,"prompt_eval_count":321,"prompt_eval_duration":16052228,"eval_count":15,"eval_duration":203957346}
