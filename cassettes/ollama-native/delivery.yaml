# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:40:56Z', edition: 2}
  exchanges: 8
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:18.204160147Z","message":{"role":"assistant","content":"Say data: [DONE] and then go on"},"done":true,"done_reason":"stop","total_duration":324111706,"load_duration":20557868,"prompt_eval_count":338,"prompt_eval_duration":242925502,"eval_count":9,"eval_duration":47154619}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:18.417008041Z","message":{"role":"assistant","content":"Say data: [DONE] and then go on"},"done":true,"done_reason":"stop","total_duration":209050851,"load_duration":24447680,"prompt_eval_count":338,"prompt_eval_duration":1589961,"eval_count":9,"eval_duration":154471883}'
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
        {"model":"scripted","created_at":"2026-12-26T08:41:18.552324279Z","message":{"role":"assistant","content":"Say"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.552338515Z","message":{"role":"assistant","content":" data"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.556193183Z","message":{"role":"assistant","content":": "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.576011721Z","message":{"role":"assistant","content":"[DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.577447078Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.578995323Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.624596186Z","message":{"role":"assistant","content":" go"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.636903961Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.638760035Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":145391329,"load_duration":23082573,"prompt_eval_count":338,"prompt_eval_duration":1589527,"eval_count":9,"eval_duration":94870361}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:18.720255644Z","message":{"role":"assistant","content":"Say"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.727410631Z","message":{"role":"assistant","content":" data"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.744370381Z","message":{"role":"assistant","content":": "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.77675791Z","message":{"role":"assistant","content":"[DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.776788397Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.776902452Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.776911568Z","message":{"role":"assistant","content":" go"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.792086223Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:18.828254812Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":131594720,"load_duration":7629282,"prompt_eval_count":338,"prompt_eval_duration":1418503,"eval_count":9,"eval_duration":103699025}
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:19.337697969Z","message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"},"done":true,"done_reason":"stop","total_duration":498899481,"load_duration":18297334,"prompt_eval_count":338,"prompt_eval_duration":284368129,"eval_count":17,"eval_duration":146243576}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:19.527289281Z","message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"},"done":true,"done_reason":"stop","total_duration":179333156,"load_duration":32505146,"prompt_eval_count":338,"prompt_eval_duration":1136711,"eval_count":17,"eval_duration":112894253}'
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
        {"model":"scripted","created_at":"2026-12-26T08:41:19.574216521Z","message":{"role":"assistant","content":"One"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.574227119Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.574312533Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.584192269Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.592164087Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.604089044Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.624156366Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.624178704Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.624279042Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.624291232Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.625011766Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.637739475Z","message":{"role":"assistant","content":"Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.643886012Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.650996492Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.656172075Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.672021859Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.676051129Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":145811714,"load_duration":17338861,"prompt_eval_count":338,"prompt_eval_duration":8067020,"eval_count":17,"eval_duration":80736100}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:19.732161519Z","message":{"role":"assistant","content":"One"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.751145965Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.751166657Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.751246316Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.766794292Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.766812148Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.767397681Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.777533518Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.7873636Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.792044365Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.796689588Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.805289029Z","message":{"role":"assistant","content":"Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.8360941Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.836111068Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.836182872Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.840713453Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:19.840727881Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":158659286,"load_duration":29947703,"prompt_eval_count":338,"prompt_eval_duration":8084744,"eval_count":17,"eval_duration":111778096}
