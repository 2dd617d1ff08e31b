# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:35:33Z'}
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:20:59Z', release: 3}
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
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.059779366Z","message":{"role":"assistant","content":"one,END two,STOP three"},"done":true,"done_reason":"stop","total_duration":71637936,"load_duration":2396780,"prompt_eval_count":338,"prompt_eval_duration":57426523,"eval_count":8,"eval_duration":8936458}'
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.07478294Z","message":{"role":"assistant","content":"one,"},"done":true,"done_reason":"stop","total_duration":12055670,"load_duration":5549843,"prompt_eval_count":338,"prompt_eval_duration":1338679,"eval_count":3,"eval_duration":2844900}'
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.085367925Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.086968979Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.088018563Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.089079412Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.09025677Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.091414074Z","message":{"role":"assistant","content":"STOP"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.092337576Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.093336179Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16084908,"load_duration":4215656,"prompt_eval_count":338,"prompt_eval_duration":1316119,"eval_count":8,"eval_duration":7667298}
- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.104186591Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.10550033Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.106927166Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11808436,"load_duration":2316562,"prompt_eval_count":338,"prompt_eval_duration":1476286,"eval_count":3,"eval_duration":2806934}
- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-last whole list-order, one-token-listed-last whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:42.473061649Z","message":{"role":"assistant","content":"Hello END STOP! tail"},"done":true,"done_reason":"stop","total_duration":242149338,"load_duration":20789568,"prompt_eval_count":338,"prompt_eval_duration":173158125,"eval_count":5,"eval_duration":24193413}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:42.6216998Z","message":{"role":"assistant","content":"Hello END "},"done":true,"done_reason":"stop","total_duration":63661777,"load_duration":14187960,"prompt_eval_count":338,"prompt_eval_duration":18813373,"eval_count":3,"eval_duration":2319867}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:43.036936898Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":402544389,"load_duration":41192829,"prompt_eval_count":338,"prompt_eval_duration":178429324,"eval_count":3,"eval_duration":19480078}'
- stopcheck:
    cells: [one-token-listed-last whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:51.698169641Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":174630974,"load_duration":6647534,"prompt_eval_count":338,"prompt_eval_duration":146825303,"eval_count":3,"eval_duration":2564829}'
- stopcheck:
    cells: [one-token-listed-last whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:51.77366874Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":54616756,"load_duration":36126611,"prompt_eval_count":338,"prompt_eval_duration":1329110,"eval_count":3,"eval_duration":10506332}'
- stopcheck:
    cells: [one-token-listed-last whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trc4qcccccccccccccccccccccccccccccccccccccccccccn7p55cccccccccccccccccccccccccccccccccccccccccccdz6sorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7td3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkj4d3333333333333333333333333333333333333333333m34wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.033121511Z","message":{"role":"assistant","content":"Hello END STOP! tail"},"done":true,"done_reason":"stop","total_duration":255500553,"load_duration":41399481,"prompt_eval_count":338,"prompt_eval_duration":190235876,"eval_count":6,"eval_duration":6220916}'
- stopcheck:
    cells: [one-token-listed-last whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trc4qcccccccccccccccccccccccccccccccccccccccccccn7p55cccccccccccccccccccccccccccccccccccccccccccdz6sorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7td3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkj4d3333333333333333333333333333333333333333333m34wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.106611493Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":46156053,"load_duration":27824352,"prompt_eval_count":338,"prompt_eval_duration":3163282,"eval_count":3,"eval_duration":2852776}'
- stopcheck:
    cells: [one-token-listed-last whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trgkd4qcccccccccccccccccccccccccccccccccccccccccn7lto55cccccccccccccccccccccccccccccccccccccccccdzf2vsorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqt3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7ot4d33333333333333333333333333333333333333333m3ug7wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.343642813Z","message":{"role":"assistant","content":"Hello END STOP! tail"},"done":true,"done_reason":"stop","total_duration":199621066,"load_duration":8851889,"prompt_eval_count":338,"prompt_eval_duration":150391741,"eval_count":8,"eval_duration":22993620}'
- stopcheck:
    cells: [one-token-listed-last whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trgkd4qcccccccccccccccccccccccccccccccccccccccccn7lto55cccccccccccccccccccccccccccccccccccccccccdzf2vsorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqt3zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7ot4d33333333333333333333333333333333333333333m3ug7wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.43388102Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":40849385,"load_duration":23101830,"prompt_eval_count":338,"prompt_eval_duration":6246107,"eval_count":5,"eval_duration":3806692}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.601191612Z","message":{"role":"assistant","content":"Hello CFB KMGJ! tail"},"done":true,"done_reason":"stop","total_duration":151075359,"load_duration":9327971,"prompt_eval_count":338,"prompt_eval_duration":122425408,"eval_count":5,"eval_duration":6313919}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["KMGJ", "CFB"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.699814145Z","message":{"role":"assistant","content":"Hello CFB "},"done":true,"done_reason":"stop","total_duration":60778282,"load_duration":44698970,"prompt_eval_count":338,"prompt_eval_duration":1268985,"eval_count":3,"eval_duration":7883875}'
- stopcheck:
    cells: [one-token-listed-last whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["CFB", "KMGJ"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trmqccccccccccccccccccccccccccccccccccccccccccccn7q5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7t5zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkad33333333333333333333333333333333333333333333m3ifrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:52.768263313Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":61948046,"load_duration":37277957,"prompt_eval_count":338,"prompt_eval_duration":3875133,"eval_count":3,"eval_duration":8864970}'
- stopcheck:
    cells: [one-token-listed-last stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:43.10823755Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.115995325Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.139900681Z","message":{"role":"assistant","content":"END STOP!"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.139917311Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.144369449Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":55511924,"load_duration":13131153,"prompt_eval_count":338,"prompt_eval_duration":1345813,"eval_count":5,"eval_duration":37869339}
- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["STOP", "END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:43.231887765Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.231905822Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.238700624Z","message":{"role":"assistant","content":"END "},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.239082143Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":74856942,"load_duration":44261967,"prompt_eval_count":338,"prompt_eval_duration":1388111,"eval_count":3,"eval_duration":12724425}
- stopcheck:
    cells: [one-token-listed-last stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-27T11:21:43.334804252Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.340603142Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:43.351561Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":40056210,"load_duration":6666827,"prompt_eval_count":338,"prompt_eval_duration":1248747,"eval_count":3,"eval_duration":20706055}
- stopcheck:
    cells: [one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.155476915Z","message":{"role":"assistant","content":"Hello END STOP! tail"},"done":true,"done_reason":"stop","total_duration":45809966,"load_duration":3033750,"prompt_eval_count":338,"prompt_eval_duration":37783660,"eval_count":5,"eval_duration":3315178}'
- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.207123654Z","message":{"role":"assistant","content":"Hello "},"done":true,"done_reason":"stop","total_duration":11996157,"load_duration":3153862,"prompt_eval_count":338,"prompt_eval_duration":1479688,"eval_count":3,"eval_duration":5395251}'
- stopcheck:
    cells: [one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.17625822Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.177278762Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.178585334Z","message":{"role":"assistant","content":"END STOP!"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.180255071Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.181614774Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11698227,"load_duration":3139086,"prompt_eval_count":338,"prompt_eval_duration":936597,"eval_count":5,"eval_duration":5619784}
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END", "STOP"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.217609082Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.21893546Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.220284975Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9521155,"load_duration":2995644,"prompt_eval_count":338,"prompt_eval_duration":1265723,"eval_count":3,"eval_duration":2785520}
- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.286485628Z","message":{"role":"assistant","content":"xabc tail"},"done":true,"done_reason":"stop","total_duration":63862913,"load_duration":2595604,"prompt_eval_count":338,"prompt_eval_duration":54133582,"eval_count":4,"eval_duration":4817130}'
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.296696593Z","message":{"role":"assistant","content":"x"},"done":true,"done_reason":"stop","total_duration":6867003,"load_duration":2934012,"prompt_eval_count":338,"prompt_eval_duration":1056556,"eval_count":2,"eval_duration":1221742}'
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.305075666Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.307126927Z","message":{"role":"assistant","content":"abc"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.308197607Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.308917333Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9995107,"load_duration":3265121,"prompt_eval_count":338,"prompt_eval_duration":1004059,"eval_count":4,"eval_duration":3824868}
- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.318576652Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.322032313Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10979183,"load_duration":3311754,"prompt_eval_count":338,"prompt_eval_duration":1273566,"eval_count":2,"eval_duration":4183354}
- stopcheck:
    cells: [nested-across-tokens whole, held-for-one-ended-by-other whole, one-is-prefix-of-other whole, shared-prefix whole, second-starts-inside-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.388784995Z","message":{"role":"assistant","content":"xabcd tail"},"done":true,"done_reason":"stop","total_duration":63687085,"load_duration":2174846,"prompt_eval_count":338,"prompt_eval_duration":53274007,"eval_count":7,"eval_duration":6156497}'
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.397672436Z","message":{"role":"assistant","content":"xa"},"done":true,"done_reason":"stop","total_duration":6175826,"load_duration":2150942,"prompt_eval_count":338,"prompt_eval_duration":925449,"eval_count":3,"eval_duration":1554770}'
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.405368575Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.408832157Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.408876481Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.409515813Z","message":{"role":"assistant","content":"c"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.410157525Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.410746297Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.411455738Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11307230,"load_duration":2202302,"prompt_eval_count":338,"prompt_eval_duration":895216,"eval_count":7,"eval_duration":6476174}
- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abc", "b"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.419991217Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.422838092Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.423124353Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9710718,"load_duration":3031791,"prompt_eval_count":338,"prompt_eval_duration":1275823,"eval_count":3,"eval_duration":2965078}
- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ac", "b"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.435293887Z","message":{"role":"assistant","content":"xa"},"done":true,"done_reason":"stop","total_duration":10304827,"load_duration":3149774,"prompt_eval_count":338,"prompt_eval_duration":1317898,"eval_count":3,"eval_duration":2540959}'
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ac", "b"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.445269048Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.450095432Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.450106713Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12531540,"load_duration":4161682,"prompt_eval_count":338,"prompt_eval_duration":1330016,"eval_count":3,"eval_duration":4921902}
- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "ab"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.460799147Z","message":{"role":"assistant","content":"x"},"done":true,"done_reason":"stop","total_duration":8379918,"load_duration":2854216,"prompt_eval_count":338,"prompt_eval_duration":1530958,"eval_count":3,"eval_duration":1916003}'
- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "ab"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.471693396Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.47402336Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10521905,"load_duration":4056151,"prompt_eval_count":338,"prompt_eval_duration":1345160,"eval_count":3,"eval_duration":2436809}
- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "abc"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.489815281Z","message":{"role":"assistant","content":"x"},"done":true,"done_reason":"stop","total_duration":13166127,"load_duration":3707084,"prompt_eval_count":338,"prompt_eval_duration":1612325,"eval_count":4,"eval_duration":5100857}'
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abz", "abc"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.499630392Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.502738703Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9391381,"load_duration":3268830,"prompt_eval_count":338,"prompt_eval_duration":1055829,"eval_count":4,"eval_duration":3143970}
- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abcz", "bcd"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.514491414Z","message":{"role":"assistant","content":"xa"},"done":true,"done_reason":"stop","total_duration":9196869,"load_duration":2791045,"prompt_eval_count":338,"prompt_eval_duration":1209959,"eval_count":5,"eval_duration":3177958}'
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["abcz", "bcd"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.525580437Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.527020506Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.527035814Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9613271,"load_duration":3126433,"prompt_eval_count":338,"prompt_eval_duration":971091,"eval_count":5,"eval_duration":3520766}
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.593463461Z","message":{"role":"assistant","content":"xabc tail"},"done":true,"done_reason":"stop","total_duration":64264102,"load_duration":3401500,"prompt_eval_count":338,"prompt_eval_duration":54564721,"eval_count":5,"eval_duration":4198379}'
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["bz", "abc"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.603193677Z","message":{"role":"assistant","content":"x"},"done":true,"done_reason":"stop","total_duration":7235614,"load_duration":2389399,"prompt_eval_count":338,"prompt_eval_duration":1223782,"eval_count":3,"eval_duration":1991875}'
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.61098208Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.614553699Z","message":{"role":"assistant","content":"ab"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.614562887Z","message":{"role":"assistant","content":"c"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.614618932Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.614625367Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8922395,"load_duration":2190469,"prompt_eval_count":338,"prompt_eval_duration":945670,"eval_count":5,"eval_duration":2410108}
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["bz", "abc"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.621617622Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.624305416Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":7880755,"load_duration":2110268,"prompt_eval_count":338,"prompt_eval_duration":1237821,"eval_count":3,"eval_duration":2702691}
- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.675935363Z","message":{"role":"assistant","content":"xbc and more"},"done":true,"done_reason":"stop","total_duration":49499688,"load_duration":2157114,"prompt_eval_count":338,"prompt_eval_duration":43053713,"eval_count":5,"eval_duration":2652506}'
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ab", "cd"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.68746253Z","message":{"role":"assistant","content":"xbc and more"},"done":true,"done_reason":"stop","total_duration":9492197,"load_duration":2078412,"prompt_eval_count":338,"prompt_eval_duration":992250,"eval_count":5,"eval_duration":4858279}'
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.694206689Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.695457735Z","message":{"role":"assistant","content":"bc"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.696436998Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.697269843Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.697820404Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8198185,"load_duration":2069903,"prompt_eval_count":338,"prompt_eval_duration":977934,"eval_count":5,"eval_duration":3603411}
- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ab", "cd"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.705071798Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.706814029Z","message":{"role":"assistant","content":"bc and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.707362868Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.708133581Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8595765,"load_duration":3248732,"prompt_eval_count":338,"prompt_eval_duration":916708,"eval_count":5,"eval_duration":3020561}
- stopcheck:
    cells: [concurrent-requests whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.763582171Z","message":{"role":"assistant","content":"1,2,3,4,5,6,7,8,9"},"done":true,"done_reason":"stop","total_duration":53620388,"load_duration":3986293,"prompt_eval_count":338,"prompt_eval_duration":38169297,"eval_count":18,"eval_duration":9058750}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["6"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.842730467Z","message":{"role":"assistant","content":"1,2,3,4,5,"},"done":true,"done_reason":"stop","total_duration":73487799,"load_duration":5129932,"prompt_eval_count":338,"prompt_eval_duration":1268131,"eval_count":11,"eval_duration":58350048}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["3"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.779331694Z","message":{"role":"assistant","content":"1,2,"},"done":true,"done_reason":"stop","total_duration":10466762,"load_duration":4338591,"prompt_eval_count":338,"prompt_eval_duration":912737,"eval_count":5,"eval_duration":2184019}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["8"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:40.848740524Z","message":{"role":"assistant","content":"1,2,3,4,5,6,7,"},"done":true,"done_reason":"stop","total_duration":75998085,"load_duration":9888684,"prompt_eval_count":338,"prompt_eval_duration":44684362,"eval_count":15,"eval_duration":16329994}'
- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.855963641Z","message":{"role":"assistant","content":"1"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.857024989Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.858008423Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.858713272Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.859285389Z","message":{"role":"assistant","content":"3"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.859865519Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.860410304Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.861009153Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.86154631Z","message":{"role":"assistant","content":"5"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.862127044Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.8627284Z","message":{"role":"assistant","content":"6"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.863300401Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.86386988Z","message":{"role":"assistant","content":"7"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.864675252Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.865506439Z","message":{"role":"assistant","content":"8"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.866159424Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.866771651Z","message":{"role":"assistant","content":"9"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.867337718Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15832382,"load_duration":1972276,"prompt_eval_count":338,"prompt_eval_duration":915447,"eval_count":18,"eval_duration":10422483}
- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["6"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.8869835Z","message":{"role":"assistant","content":"1"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.888779121Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.890435286Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.891962224Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.893691129Z","message":{"role":"assistant","content":"3"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.894949983Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.896348238Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.898345399Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.899153391Z","message":{"role":"assistant","content":"5"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.900728023Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.901929839Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":32075354,"load_duration":7845359,"prompt_eval_count":338,"prompt_eval_duration":1552416,"eval_count":11,"eval_duration":14178624}
- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["3"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.906535871Z","message":{"role":"assistant","content":"1"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.906945271Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.906955611Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.907007778Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.907017455Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":34950531,"load_duration":11570770,"prompt_eval_count":338,"prompt_eval_duration":690204,"eval_count":5,"eval_duration":2256627}
- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["8"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:40.88243688Z","message":{"role":"assistant","content":"1"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.883617155Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.884774892Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.886736648Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.88863581Z","message":{"role":"assistant","content":"3"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.890353504Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.891937812Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.893621929Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.894872301Z","message":{"role":"assistant","content":"5"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.896283766Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.898423089Z","message":{"role":"assistant","content":"6"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.89893006Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.90034236Z","message":{"role":"assistant","content":"7"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.9015018Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:40.902272002Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":29398180,"load_duration":3722669,"prompt_eval_count":338,"prompt_eval_duration":935674,"eval_count":15,"eval_duration":18446500}
