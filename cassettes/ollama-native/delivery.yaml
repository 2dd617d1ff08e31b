# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:46:09Z', release: 4}
  exchanges: 12
  cells:
    done-in-the-text whole:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    done-in-the-text stream:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text whole:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text stream:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    logprobs-after-false-start whole:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs-after-false-start stream:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.673602769Z","message":{"role":"assistant","content":"Say data: [DONE] and then go on"},"done":true,"done_reason":"stop","total_duration":96584065,"load_duration":4863614,"prompt_eval_count":338,"prompt_eval_duration":81993444,"eval_count":9,"eval_duration":3006005}'
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.697277503Z","message":{"role":"assistant","content":"Say data: [DONE] and then go on"},"done":true,"done_reason":"stop","total_duration":21944515,"load_duration":1769973,"prompt_eval_count":338,"prompt_eval_duration":676746,"eval_count":9,"eval_duration":18022554}'
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.717159337Z","message":{"role":"assistant","content":"Say"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.717167202Z","message":{"role":"assistant","content":" data"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.717240449Z","message":{"role":"assistant","content":": "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.717244066Z","message":{"role":"assistant","content":"[DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.7250572Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.725069864Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.725161686Z","message":{"role":"assistant","content":" go"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.725165463Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.725209986Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":18209995,"load_duration":2589587,"prompt_eval_count":338,"prompt_eval_duration":719036,"eval_count":9,"eval_duration":10950508}
- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.74536377Z","message":{"role":"assistant","content":"Say"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745372266Z","message":{"role":"assistant","content":" data"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745450252Z","message":{"role":"assistant","content":": "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745454219Z","message":{"role":"assistant","content":"[DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745477353Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745480419Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745499033Z","message":{"role":"assistant","content":" go"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745502219Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.745521044Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15263260,"load_duration":2265531,"prompt_eval_count":338,"prompt_eval_duration":752899,"eval_count":9,"eval_duration":2183599}
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.86527579Z","message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"},"done":true,"done_reason":"stop","total_duration":106034484,"load_duration":25770978,"prompt_eval_count":338,"prompt_eval_duration":54147662,"eval_count":17,"eval_duration":14927120}'
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.89815376Z","message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"},"done":true,"done_reason":"stop","total_duration":27742949,"load_duration":2975399,"prompt_eval_count":338,"prompt_eval_duration":695672,"eval_count":17,"eval_duration":22611494}'
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.906341686Z","message":{"role":"assistant","content":"One"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.913794957Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933174502Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933207463Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933300938Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933304745Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933324563Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.93335534Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933378123Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933380988Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933423848Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.93343001Z","message":{"role":"assistant","content":"Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933458142Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933461098Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.933775887Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.934490835Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.935278329Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":35023396,"load_duration":1989033,"prompt_eval_count":338,"prompt_eval_duration":786953,"eval_count":17,"eval_duration":21938444}
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zebra"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953345017Z","message":{"role":"assistant","content":"One"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953357229Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953441868Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953447298Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953472745Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953477414Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.95350203Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953506669Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953529983Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953534632Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953558095Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.953562624Z","message":{"role":"assistant","content":"Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.954022505Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.957666846Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.958218058Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.961422596Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.961914236Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":23606526,"load_duration":1879327,"prompt_eval_count":338,"prompt_eval_duration":601475,"eval_count":17,"eval_duration":19886333}
- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "logprobs": true, "stream": false, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:19.029764417Z","message":{"role":"assistant","content":"Hello,EN of itEND tail"},"done":true,"done_reason":"stop","logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]},{"token":",","logprob":0,"bytes":[44]},{"token":"EN","logprob":0,"bytes":[69,78]},{"token":" of","logprob":0,"bytes":[32,111,102]},{"token":" it","logprob":0,"bytes":[32,105,116]},{"token":"E","logprob":0,"bytes":[69]},{"token":"N","logprob":0,"bytes":[78]},{"token":"D","logprob":0,"bytes":[68]},{"token":" tail","logprob":0,"bytes":[32,116,97,105,108]}],"total_duration":65695588,"load_duration":1728675,"prompt_eval_count":338,"prompt_eval_duration":48556827,"eval_count":10,"eval_duration":9677335}'
- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "logprobs": true, "stream": false, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:19.057724462Z","message":{"role":"assistant","content":"Hello,EN of it"},"done":true,"done_reason":"stop","logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]},{"token":",","logprob":0,"bytes":[44]},{"token":"EN","logprob":0,"bytes":[69,78]},{"token":" of","logprob":0,"bytes":[32,111,102]},{"token":" it","logprob":0,"bytes":[32,105,116]}],"total_duration":24067499,"load_duration":7278033,"prompt_eval_count":338,"prompt_eval_duration":641701,"eval_count":8,"eval_duration":1705721}'
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "logprobs": true, "stream": true, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:19.077220625Z","message":{"role":"assistant","content":"Hello"},"done":false,"logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.078951395Z","message":{"role":"assistant","content":","},"done":false,"logprobs":[{"token":",","logprob":0,"bytes":[44]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.078963237Z","message":{"role":"assistant","content":"EN"},"done":false,"logprobs":[{"token":"EN","logprob":0,"bytes":[69,78]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.079005486Z","message":{"role":"assistant","content":" of"},"done":false,"logprobs":[{"token":" of","logprob":0,"bytes":[32,111,102]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.079010075Z","message":{"role":"assistant","content":" it"},"done":false,"logprobs":[{"token":" it","logprob":0,"bytes":[32,105,116]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.098811228Z","message":{"role":"assistant","content":"E"},"done":false,"logprobs":[{"token":"E","logprob":0,"bytes":[69]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.099104667Z","message":{"role":"assistant","content":"N"},"done":false,"logprobs":[{"token":"N","logprob":0,"bytes":[78]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.0991111Z","message":{"role":"assistant","content":"D"},"done":false,"logprobs":[{"token":"D","logprob":0,"bytes":[68]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.099149672Z","message":{"role":"assistant","content":" tail"},"done":false,"logprobs":[{"token":" tail","logprob":0,"bytes":[32,116,97,105,108]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.099165401Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":27463816,"load_duration":2204937,"prompt_eval_count":338,"prompt_eval_duration":685032,"eval_count":10,"eval_duration":22431205}
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "logprobs": true, "stream": true, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:19.119287205Z","message":{"role":"assistant","content":"Hello"},"done":false,"logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.119344021Z","message":{"role":"assistant","content":","},"done":false,"logprobs":[{"token":",","logprob":0,"bytes":[44]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.119531131Z","message":{"role":"assistant","content":"EN of"},"done":false,"logprobs":[{"token":"EN","logprob":0,"bytes":[69,78]},{"token":" of","logprob":0,"bytes":[32,111,102]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.119608667Z","message":{"role":"assistant","content":" it"},"done":false,"logprobs":[{"token":" it","logprob":0,"bytes":[32,105,116]}]}
        {"model":"scripted","created_at":"2026-12-30T06:46:19.12069517Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14322168,"load_duration":2309723,"prompt_eval_count":338,"prompt_eval_duration":734274,"eval_count":8,"eval_duration":1950361}
