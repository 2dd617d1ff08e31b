# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:35:33Z'}
  cells:
    other-case whole:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    other-case stream:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon whole:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon stream:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses whole:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses stream:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    inside-bold whole:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    inside-bold stream:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    hidden-by-bold whole:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    hidden-by-bold stream:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    alternation whole:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    alternation stream:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    dot whole:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    dot stream:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    unbalanced-bracket whole:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    unbalanced-bracket stream:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    backslash-n whole:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    backslash-n stream:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    quotes whole:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    quotes stream:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    comma whole:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    comma stream:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    html whole:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    html stream:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    percent whole:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    percent stream:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    template-braces whole:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    template-braces stream:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    looks-like-json whole:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    looks-like-json stream:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    nul-character whole:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    nul-character stream:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    in-the-prompt whole:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    in-the-prompt stream:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    straddles-the-prompt whole:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
    straddles-the-prompt stream:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
interactions:
- stopcheck:
    cells: [other-case whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.860516302Z","message":{"role":"assistant","content":"The answer: it depends on the weather today"},"done":true,"done_reason":"stop","total_duration":102822540,"load_duration":2732462,"prompt_eval_count":338,"prompt_eval_duration":38024053,"eval_count":9,"eval_duration":55507831}'
- stopcheck:
    cells: [other-case whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Answer:"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.875086829Z","message":{"role":"assistant","content":"The answer: it depends on the weather today"},"done":true,"done_reason":"stop","total_duration":12405475,"load_duration":2523106,"prompt_eval_count":338,"prompt_eval_duration":1599184,"eval_count":9,"eval_duration":5295820}'
- stopcheck:
    cells: [other-case stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.883351888Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.884107652Z","message":{"role":"assistant","content":" answer:"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.885770527Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.885784655Z","message":{"role":"assistant","content":" depends"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.885827699Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.886134602Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.888122106Z","message":{"role":"assistant","content":" weather"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.888128334Z","message":{"role":"assistant","content":" today"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.888974586Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11013506,"load_duration":2293036,"prompt_eval_count":338,"prompt_eval_duration":738189,"eval_count":9,"eval_duration":4201299}
- stopcheck:
    cells: [other-case stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Answer:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.898917437Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900512886Z","message":{"role":"assistant","content":" answer:"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900874212Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.901684313Z","message":{"role":"assistant","content":" depends"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.90245203Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.903243407Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.903975112Z","message":{"role":"assistant","content":" weather"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.904727553Z","message":{"role":"assistant","content":" today"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.90646281Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15425358,"load_duration":5013377,"prompt_eval_count":338,"prompt_eval_duration":1292981,"eval_count":9,"eval_duration":6956224}
- stopcheck:
    cells: [space-before-colon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.865164207Z","message":{"role":"assistant","content":"The Answer : it depends on the weather today"},"done":true,"done_reason":"stop","total_duration":97104368,"load_duration":3193978,"prompt_eval_count":338,"prompt_eval_duration":45988785,"eval_count":10,"eval_duration":13336807}'
- stopcheck:
    cells: [space-before-colon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Answer:"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.88217175Z","message":{"role":"assistant","content":"The Answer : it depends on the weather today"},"done":true,"done_reason":"stop","total_duration":14374350,"load_duration":5842363,"prompt_eval_count":338,"prompt_eval_duration":720891,"eval_count":10,"eval_duration":5354890}'
- stopcheck:
    cells: [space-before-colon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.898189545Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.898208748Z","message":{"role":"assistant","content":" Answer"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.899559329Z","message":{"role":"assistant","content":" :"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900693507Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900722861Z","message":{"role":"assistant","content":" depends"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900778917Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900798785Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900921175Z","message":{"role":"assistant","content":" weather"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900947212Z","message":{"role":"assistant","content":" today"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.900983331Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15359463,"load_duration":2833922,"prompt_eval_count":338,"prompt_eval_duration":948759,"eval_count":10,"eval_duration":4543827}
- stopcheck:
    cells: [space-before-colon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Answer:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:37.910665209Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.914584164Z","message":{"role":"assistant","content":" Answer :"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.916434247Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.917126011Z","message":{"role":"assistant","content":" depends"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.917808403Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.918470993Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.95726106Z","message":{"role":"assistant","content":" weather"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.958269861Z","message":{"role":"assistant","content":" today"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:37.959960003Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":54567870,"load_duration":2009372,"prompt_eval_count":338,"prompt_eval_duration":933259,"eval_count":10,"eval_duration":47629919}
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:37.965636607Z","message":{"role":"assistant","content":"answer: no, Answer : no,Answer: yes it is so"},"done":true,"done_reason":"stop","total_duration":55252755,"load_duration":4490248,"prompt_eval_count":338,"prompt_eval_duration":37492831,"eval_count":11,"eval_duration":8828836}'
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Answer:"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.084170353Z","message":{"role":"assistant","content":"answer: no, Answer : no,"},"done":true,"done_reason":"stop","total_duration":114654080,"load_duration":2274374,"prompt_eval_count":338,"prompt_eval_duration":48192716,"eval_count":6,"eval_duration":8054724}'
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.09293049Z","message":{"role":"assistant","content":"answer:"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.094473445Z","message":{"role":"assistant","content":" no,"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.095462449Z","message":{"role":"assistant","content":" Answer"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.097641717Z","message":{"role":"assistant","content":" :"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.099783633Z","message":{"role":"assistant","content":" no,Answ"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.10144318Z","message":{"role":"assistant","content":"er:"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.106420617Z","message":{"role":"assistant","content":" yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.10646236Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.106532897Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.106669341Z","message":{"role":"assistant","content":" so"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.108249981Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":21368989,"load_duration":2811922,"prompt_eval_count":338,"prompt_eval_duration":1026938,"eval_count":11,"eval_duration":14148497}
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Answer:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.127936953Z","message":{"role":"assistant","content":"answer:"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.129179555Z","message":{"role":"assistant","content":" no,"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.12920683Z","message":{"role":"assistant","content":" Answer :"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.130836316Z","message":{"role":"assistant","content":" no,"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.131170537Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":20410014,"load_duration":4095268,"prompt_eval_count":338,"prompt_eval_duration":898500,"eval_count":6,"eval_duration":5863151}
- stopcheck:
    cells: [inside-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.082547538Z","message":{"role":"assistant","content":"Done. **END** and then some more"},"done":true,"done_reason":"stop","total_duration":117704437,"load_duration":2047794,"prompt_eval_count":338,"prompt_eval_duration":57210651,"eval_count":7,"eval_duration":56048677}'
- stopcheck:
    cells: [inside-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.099640753Z","message":{"role":"assistant","content":"Done. **"},"done":true,"done_reason":"stop","total_duration":12268520,"load_duration":3134991,"prompt_eval_count":338,"prompt_eval_duration":1884976,"eval_count":2,"eval_duration":1960432}'
- stopcheck:
    cells: [inside-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.11736753Z","message":{"role":"assistant","content":"Done."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.121950541Z","message":{"role":"assistant","content":" **END**"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.121971066Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.122073243Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.122088367Z","message":{"role":"assistant","content":" some"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.122148429Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.122154812Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":19801443,"load_duration":8778322,"prompt_eval_count":338,"prompt_eval_duration":1182157,"eval_count":7,"eval_duration":3763145}
- stopcheck:
    cells: [inside-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.133645474Z","message":{"role":"assistant","content":"Done."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.134009863Z","message":{"role":"assistant","content":" **"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.134331341Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10115522,"load_duration":4524686,"prompt_eval_count":338,"prompt_eval_duration":1344927,"eval_count":2,"eval_duration":1223092}
- stopcheck:
    cells: [hidden-by-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.226456274Z","message":{"role":"assistant","content":"Done.\n**END** and then some more"},"done":true,"done_reason":"stop","total_duration":92076259,"load_duration":4596680,"prompt_eval_count":338,"prompt_eval_duration":38063762,"eval_count":8,"eval_duration":46115065}'
- stopcheck:
    cells: [hidden-by-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nEND"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.245679726Z","message":{"role":"assistant","content":"Done.\n**END** and then some more"},"done":true,"done_reason":"stop","total_duration":16236941,"load_duration":2574566,"prompt_eval_count":338,"prompt_eval_duration":1098967,"eval_count":8,"eval_duration":10406497}'
- stopcheck:
    cells: [hidden-by-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.255342219Z","message":{"role":"assistant","content":"Done."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.257157033Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.258285718Z","message":{"role":"assistant","content":"**END**"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.259247636Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.260712144Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.264830345Z","message":{"role":"assistant","content":" some"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.266551693Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.266843613Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16632162,"load_duration":2494384,"prompt_eval_count":338,"prompt_eval_duration":1030766,"eval_count":8,"eval_duration":10515545}
- stopcheck:
    cells: [hidden-by-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nEND"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.278366713Z","message":{"role":"assistant","content":"Done."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.278403241Z","message":{"role":"assistant","content":"\n**END**"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.278487883Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.278492858Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.278516265Z","message":{"role":"assistant","content":" some"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.279255314Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.280753848Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12016359,"load_duration":3178722,"prompt_eval_count":338,"prompt_eval_duration":913824,"eval_count":8,"eval_duration":4533643}
- stopcheck:
    cells: [alternation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.229215813Z","message":{"role":"assistant","content":"1 \u003c 2 end of the text"},"done":true,"done_reason":"stop","total_duration":92954962,"load_duration":6230518,"prompt_eval_count":338,"prompt_eval_duration":38022299,"eval_count":8,"eval_duration":9342813}'
- stopcheck:
    cells: [alternation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|end|>"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.24748905Z","message":{"role":"assistant","content":"1 \u003c 2 end of the text"},"done":true,"done_reason":"stop","total_duration":16326770,"load_duration":3363689,"prompt_eval_count":338,"prompt_eval_duration":1353157,"eval_count":8,"eval_duration":6127140}'
- stopcheck:
    cells: [alternation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.261554126Z","message":{"role":"assistant","content":"1"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.266475245Z","message":{"role":"assistant","content":" \u003c 2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.267049439Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.270297838Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.271176983Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.272618943Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.273700448Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":23141348,"load_duration":4022256,"prompt_eval_count":338,"prompt_eval_duration":1182353,"eval_count":8,"eval_duration":12090400}
- stopcheck:
    cells: [alternation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<|end|>"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.283270785Z","message":{"role":"assistant","content":"1"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.285031639Z","message":{"role":"assistant","content":" \u003c 2"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.28503981Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.286361669Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.286370808Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.289271898Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.289778967Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13214194,"load_duration":2777799,"prompt_eval_count":338,"prompt_eval_duration":824121,"eval_count":8,"eval_duration":5837247}
- stopcheck:
    cells: [dot whole, unbalanced-bracket whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.339327887Z","message":{"role":"assistant","content":"f(x).* and more"},"done":true,"done_reason":"stop","total_duration":56202434,"load_duration":2226984,"prompt_eval_count":338,"prompt_eval_duration":40691704,"eval_count":9,"eval_duration":7274303}'
- stopcheck:
    cells: [dot whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["."], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.395282535Z","message":{"role":"assistant","content":"f(x)"},"done":true,"done_reason":"stop","total_duration":53877544,"load_duration":5252719,"prompt_eval_count":338,"prompt_eval_duration":37666247,"eval_count":5,"eval_duration":5319212}'
- stopcheck:
    cells: [dot stream, unbalanced-bracket stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.400169083Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.400196542Z","message":{"role":"assistant","content":"("},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.401062082Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.40192181Z","message":{"role":"assistant","content":")"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.402633091Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.403297017Z","message":{"role":"assistant","content":"*"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.403930517Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.404628712Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.405176547Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12864937,"load_duration":4370398,"prompt_eval_count":338,"prompt_eval_duration":1089626,"eval_count":9,"eval_duration":5434960}
- stopcheck:
    cells: [dot stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["."], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.413416129Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.415717767Z","message":{"role":"assistant","content":"("},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.416509534Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.417997561Z","message":{"role":"assistant","content":")"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.419547176Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11590702,"load_duration":2959268,"prompt_eval_count":338,"prompt_eval_duration":911080,"eval_count":5,"eval_duration":5759580}
- stopcheck:
    cells: [unbalanced-bracket whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [")"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.389547561Z","message":{"role":"assistant","content":"f(x"},"done":true,"done_reason":"stop","total_duration":46628442,"load_duration":3218210,"prompt_eval_count":338,"prompt_eval_duration":1183450,"eval_count":4,"eval_duration":39876916}'
- stopcheck:
    cells: [unbalanced-bracket stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [")"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.418300623Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.419459578Z","message":{"role":"assistant","content":"("},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.421947434Z","message":{"role":"assistant","content":"x"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.422879686Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15906651,"load_duration":3648363,"prompt_eval_count":338,"prompt_eval_duration":1190367,"eval_count":4,"eval_duration":4526791}
- stopcheck:
    cells: [backslash-n whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.509398208Z","message":{"role":"assistant","content":"one\ntwo\\nthree tail"},"done":true,"done_reason":"stop","total_duration":87648918,"load_duration":2208894,"prompt_eval_count":338,"prompt_eval_duration":38081354,"eval_count":7,"eval_duration":44976339}'
- stopcheck:
    cells: [backslash-n whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\\n"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.521375126Z","message":{"role":"assistant","content":"one\ntwo"},"done":true,"done_reason":"stop","total_duration":9642998,"load_duration":3707040,"prompt_eval_count":338,"prompt_eval_duration":1008705,"eval_count":4,"eval_duration":3284841}'
- stopcheck:
    cells: [backslash-n stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.532308018Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.532322474Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.532422447Z","message":{"role":"assistant","content":"two"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.533193815Z","message":{"role":"assistant","content":"\\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.53397016Z","message":{"role":"assistant","content":"three"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.534207905Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.53603268Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11887990,"load_duration":2500801,"prompt_eval_count":338,"prompt_eval_duration":1050569,"eval_count":7,"eval_duration":6457794}
- stopcheck:
    cells: [backslash-n stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\\n"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.546062016Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.548661097Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.54869262Z","message":{"role":"assistant","content":"two"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.548778864Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10634884,"load_duration":2220879,"prompt_eval_count":338,"prompt_eval_duration":1678700,"eval_count":4,"eval_duration":2780541}
- stopcheck:
    cells: [quotes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.510591643Z","message":{"role":"assistant","content":"END,\"END\" of it"},"done":true,"done_reason":"stop","total_duration":83352923,"load_duration":2236458,"prompt_eval_count":338,"prompt_eval_duration":37250011,"eval_count":6,"eval_duration":8163223}'
- stopcheck:
    cells: [quotes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\"END\""], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.523945212Z","message":{"role":"assistant","content":"END,"},"done":true,"done_reason":"stop","total_duration":10756329,"load_duration":2723376,"prompt_eval_count":338,"prompt_eval_duration":1206372,"eval_count":3,"eval_duration":1387553}'
- stopcheck:
    cells: [quotes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.538678271Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.542404367Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.542519059Z","message":{"role":"assistant","content":"\"END\""},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.543705838Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.545640566Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.54736134Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":21037918,"load_duration":6242751,"prompt_eval_count":338,"prompt_eval_duration":1590277,"eval_count":6,"eval_duration":8944119}
- stopcheck:
    cells: [quotes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\"END\""], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.59699284Z","message":{"role":"assistant","content":"END"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.598168135Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.59933846Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":49936767,"load_duration":7241960,"prompt_eval_count":338,"prompt_eval_duration":1405941,"eval_count":3,"eval_duration":2350272}
- stopcheck:
    cells: [comma whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.600620518Z","message":{"role":"assistant","content":"b a;a,b and more"},"done":true,"done_reason":"stop","total_duration":49383950,"load_duration":3629441,"prompt_eval_count":338,"prompt_eval_duration":36956913,"eval_count":7,"eval_duration":5763717}'
- stopcheck:
    cells: [comma whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a,b"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.614748596Z","message":{"role":"assistant","content":"b a;"},"done":true,"done_reason":"stop","total_duration":11470050,"load_duration":2636034,"prompt_eval_count":338,"prompt_eval_duration":1159323,"eval_count":4,"eval_duration":4881039}'
- stopcheck:
    cells: [comma stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.695671243Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.697155488Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.699353259Z","message":{"role":"assistant","content":";"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.701592225Z","message":{"role":"assistant","content":"a,b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.703117988Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.70473891Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.705557374Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":88570617,"load_duration":2301964,"prompt_eval_count":338,"prompt_eval_duration":41331032,"eval_count":7,"eval_duration":9490071}
- stopcheck:
    cells: [comma stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a,b"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.718937395Z","message":{"role":"assistant","content":"b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.720268587Z","message":{"role":"assistant","content":" a;"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.722403281Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14541388,"load_duration":8477614,"prompt_eval_count":338,"prompt_eval_duration":1009167,"eval_count":4,"eval_duration":1939700}
- stopcheck:
    cells: [html whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.70142175Z","message":{"role":"assistant","content":"\u003c\u0026\u003e;\u003c\u0026amp;\u003e and more"},"done":true,"done_reason":"stop","total_duration":99758957,"load_duration":9576154,"prompt_eval_count":338,"prompt_eval_duration":37540538,"eval_count":6,"eval_duration":47476755}'
- stopcheck:
    cells: [html whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<&amp;>"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.716238442Z","message":{"role":"assistant","content":"\u003c\u0026\u003e;"},"done":true,"done_reason":"stop","total_duration":12394870,"load_duration":3954850,"prompt_eval_count":338,"prompt_eval_duration":1188054,"eval_count":3,"eval_duration":3314708}'
- stopcheck:
    cells: [html stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.727789304Z","message":{"role":"assistant","content":"\u003c\u0026\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.728602285Z","message":{"role":"assistant","content":";"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.72932029Z","message":{"role":"assistant","content":"\u003c\u0026amp;\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.767079419Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.769860865Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.771210487Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":48864658,"load_duration":2011945,"prompt_eval_count":338,"prompt_eval_duration":1633977,"eval_count":6,"eval_duration":42491388}
- stopcheck:
    cells: [html stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["<&amp;>"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.780487296Z","message":{"role":"assistant","content":"\u003c\u0026\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.781371971Z","message":{"role":"assistant","content":";"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.782818802Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8428298,"load_duration":2365084,"prompt_eval_count":338,"prompt_eval_duration":1163563,"eval_count":3,"eval_duration":2629105}
- stopcheck:
    cells: [percent whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.77596527Z","message":{"role":"assistant","content":"a b;a%20b and more"},"done":true,"done_reason":"stop","total_duration":51817698,"load_duration":2294567,"prompt_eval_count":338,"prompt_eval_duration":37630898,"eval_count":6,"eval_duration":8271085}'
- stopcheck:
    cells: [percent whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a%20b"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.788015235Z","message":{"role":"assistant","content":"a b;"},"done":true,"done_reason":"stop","total_duration":9178287,"load_duration":2503520,"prompt_eval_count":338,"prompt_eval_duration":1025680,"eval_count":3,"eval_duration":3088056}'
- stopcheck:
    cells: [percent stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.831329266Z","message":{"role":"assistant","content":"a b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.832487008Z","message":{"role":"assistant","content":";"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.833840936Z","message":{"role":"assistant","content":"a%20b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.835077343Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.836602357Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.836793606Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":46402366,"load_duration":4304289,"prompt_eval_count":338,"prompt_eval_duration":1510672,"eval_count":6,"eval_duration":5271921}
- stopcheck:
    cells: [percent stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a%20b"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.846914657Z","message":{"role":"assistant","content":"a b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.847271855Z","message":{"role":"assistant","content":";"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.848875159Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9973679,"load_duration":2555083,"prompt_eval_count":338,"prompt_eval_duration":1130340,"eval_count":3,"eval_duration":1421825}
- stopcheck:
    cells: [template-braces whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.835157759Z","message":{"role":"assistant","content":"one;{{x}} and more"},"done":true,"done_reason":"stop","total_duration":50432190,"load_duration":2052610,"prompt_eval_count":338,"prompt_eval_duration":40178495,"eval_count":6,"eval_duration":6193540}'
- stopcheck:
    cells: [template-braces whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["{{x}}"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.851190598Z","message":{"role":"assistant","content":"one;"},"done":true,"done_reason":"stop","total_duration":13679227,"load_duration":4742881,"prompt_eval_count":338,"prompt_eval_duration":863270,"eval_count":3,"eval_duration":1137295}'
- stopcheck:
    cells: [template-braces stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.933381319Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.934842264Z","message":{"role":"assistant","content":";"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.936167827Z","message":{"role":"assistant","content":"{{x}}"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.937418346Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.938565081Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.939341764Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":85689341,"load_duration":3093474,"prompt_eval_count":338,"prompt_eval_duration":37592850,"eval_count":6,"eval_duration":6001372}
- stopcheck:
    cells: [template-braces stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["{{x}}"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:38.952179435Z","message":{"role":"assistant","content":"one"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.952771109Z","message":{"role":"assistant","content":";"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:38.953818747Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9822304,"load_duration":4335771,"prompt_eval_count":338,"prompt_eval_duration":953463,"eval_count":3,"eval_duration":1627061}
- stopcheck:
    cells: [looks-like-json whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.938641085Z","message":{"role":"assistant","content":"it is:null and more"},"done":true,"done_reason":"stop","total_duration":87202589,"load_duration":3608337,"prompt_eval_count":338,"prompt_eval_duration":37858476,"eval_count":7,"eval_duration":43644511}'
- stopcheck:
    cells: [looks-like-json whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["null"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:38.958441692Z","message":{"role":"assistant","content":"it is:"},"done":true,"done_reason":"stop","total_duration":16909684,"load_duration":8046961,"prompt_eval_count":338,"prompt_eval_duration":1200300,"eval_count":4,"eval_duration":2473150}'
- stopcheck:
    cells: [looks-like-json stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.061113223Z","message":{"role":"assistant","content":"it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.062241355Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.064108218Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.068217079Z","message":{"role":"assistant","content":"null"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.068225085Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.068661508Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.068669414Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":107804136,"load_duration":6597031,"prompt_eval_count":338,"prompt_eval_duration":38896941,"eval_count":7,"eval_duration":6461135}
- stopcheck:
    cells: [looks-like-json stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["null"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.082677996Z","message":{"role":"assistant","content":"it"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.08268615Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.082763503Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.082770161Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12146295,"load_duration":4135457,"prompt_eval_count":338,"prompt_eval_duration":1007442,"eval_count":4,"eval_duration":1889108}
- stopcheck:
    cells: [nul-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.06386929Z","message":{"role":"assistant","content":"a,a\u0000b tail"},"done":true,"done_reason":"stop","total_duration":107181337,"load_duration":3506574,"prompt_eval_count":338,"prompt_eval_duration":57620886,"eval_count":5,"eval_duration":43475402}'
- stopcheck:
    cells: [nul-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a\u0000b"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.074925218Z","message":{"role":"assistant","content":"a,"},"done":true,"done_reason":"stop","total_duration":8568528,"load_duration":2137436,"prompt_eval_count":338,"prompt_eval_duration":1016741,"eval_count":3,"eval_duration":1596159}'
- stopcheck:
    cells: [nul-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.086818801Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.088974995Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.089624407Z","message":{"role":"assistant","content":"a\u0000b"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.094535879Z","message":{"role":"assistant","content":" tail"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.094551955Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16697875,"load_duration":4336366,"prompt_eval_count":338,"prompt_eval_duration":2069927,"eval_count":5,"eval_duration":6047797}
- stopcheck:
    cells: [nul-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["a\u0000b"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.21776852Z","message":{"role":"assistant","content":"a,"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.220819016Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":124238555,"load_duration":2777522,"prompt_eval_count":338,"prompt_eval_duration":55448555,"eval_count":3,"eval_duration":4227012}
- stopcheck:
    cells: [in-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.220574714Z","message":{"role":"assistant","content":"Hello there my friend"},"done":true,"done_reason":"stop","total_duration":134979628,"load_duration":3569251,"prompt_eval_count":370,"prompt_eval_duration":64001221,"eval_count":5,"eval_duration":61129369}'
- stopcheck:
    cells: [in-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.282270753Z","message":{"role":"assistant","content":"Hello there my friend"},"done":true,"done_reason":"stop","total_duration":57544388,"load_duration":3450514,"prompt_eval_count":370,"prompt_eval_duration":1282541,"eval_count":5,"eval_duration":49939129}'
- stopcheck:
    cells: [in-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.298203187Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.298278162Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.300377833Z","message":{"role":"assistant","content":" my"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.300386005Z","message":{"role":"assistant","content":" friend"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.301044355Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16421303,"load_duration":3391844,"prompt_eval_count":370,"prompt_eval_duration":1523772,"eval_count":5,"eval_duration":7183998}
- stopcheck:
    cells: [in-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.311115028Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.312563636Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.316295448Z","message":{"role":"assistant","content":" my"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.31675076Z","message":{"role":"assistant","content":" friend"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.31676679Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13821548,"load_duration":3697721,"prompt_eval_count":370,"prompt_eval_duration":1475898,"eval_count":5,"eval_duration":5263411}
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.287816866Z","message":{"role":"assistant","content":"Hello there my friend"},"done":true,"done_reason":"stop","total_duration":62930716,"load_duration":5363698,"prompt_eval_count":338,"prompt_eval_duration":45851495,"eval_count":5,"eval_duration":7138495}'
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nHello"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-25T21:35:39.307671931Z","message":{"role":"assistant","content":"Hello there my friend"},"done":true,"done_reason":"stop","total_duration":16384670,"load_duration":5404312,"prompt_eval_count":338,"prompt_eval_duration":1176226,"eval_count":5,"eval_duration":4713011}'
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.327834282Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.327853416Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.327988373Z","message":{"role":"assistant","content":" my"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.32800191Z","message":{"role":"assistant","content":" friend"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.328061274Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14878107,"load_duration":4077603,"prompt_eval_count":338,"prompt_eval_duration":2329896,"eval_count":5,"eval_duration":3383476}
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\nHello"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-25T21:35:39.338604104Z","message":{"role":"assistant","content":"Hello"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.340614732Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.340912126Z","message":{"role":"assistant","content":" my"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.34177137Z","message":{"role":"assistant","content":" friend"},"done":false}
        {"model":"scripted","created_at":"2026-12-25T21:35:39.342634024Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10485466,"load_duration":3058898,"prompt_eval_count":338,"prompt_eval_duration":1196857,"eval_count":5,"eval_duration":3908172}
