# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T11:18:50Z', release: 3}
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
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Say data: [DONE] and then go on"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Say data: [DONE] and then go on"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Say"}
        {"delta":" data"}
        {"delta":": "}
        {"delta":"[DONE]"}
        {"delta":" and"}
        {"delta":" then"}
        {"delta":" go"}
        {"delta":" on"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Say"}
        {"delta":" data"}
        {"delta":": "}
        {"delta":"[DONE]"}
        {"delta":" and"}
        {"delta":" then"}
        {"delta":" go"}
        {"delta":" on"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"One"}
        {"delta":"\n"}
        {"delta":"\n"}
        {"delta":"Human:"}
        {"delta":" two"}
        {"delta":"\n"}
        {"delta":"User:"}
        {"delta":" three"}
        {"delta":" ###"}
        {"delta":" four"}
        {"delta":"\n"}
        {"delta":"Observa"}
        {"delta":"tion:"}
        {"delta":" five"}
        {"delta":" and"}
        {"delta":" six"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"One"}
        {"delta":"\n"}
        {"delta":"\n"}
        {"delta":"Human:"}
        {"delta":" two"}
        {"delta":"\n"}
        {"delta":"User:"}
        {"delta":" three"}
        {"delta":" ###"}
        {"delta":" four"}
        {"delta":"\n"}
        {"delta":"Observa"}
        {"delta":"tion:"}
        {"delta":" five"}
        {"delta":" and"}
        {"delta":" six"}
        {"delta":""}
        {"finish":"eogToken"}
