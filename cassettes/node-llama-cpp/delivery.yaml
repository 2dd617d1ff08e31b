# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-30T06:52:30Z', release: 4}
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
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["536179", "2064617461", "3a20", "5b444f4e455d", "20616e64", "207468656e", "20676f", "206f6e"]}'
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
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": false, "tokens": ["536179", "2064617461", "3a20", "5b444f4e455d", "20616e64", "207468656e", "20676f", "206f6e"]}'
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
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["536179", "2064617461", "3a20", "5b444f4e455d", "20616e64", "207468656e", "20676f", "206f6e"]}'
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
    body: '{"messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": true, "tokens": ["536179", "2064617461", "3a20", "5b444f4e455d", "20616e64", "207468656e", "20676f", "206f6e"]}'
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
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["4f6e65", "0a", "0a", "48756d616e3a", "2074776f", "0a", "557365723a", "207468726565", "20232323", "20666f7572", "0a", "4f627365727661", "74696f6e3a", "2066697665", "20616e64", "20736978"]}'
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
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": false, "tokens": ["4f6e65", "0a", "0a", "48756d616e3a", "2074776f", "0a", "557365723a", "207468726565", "20232323", "20666f7572", "0a", "4f627365727661", "74696f6e3a", "2066697665", "20616e64", "20736978"]}'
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
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["4f6e65", "0a", "0a", "48756d616e3a", "2074776f", "0a", "557365723a", "207468726565", "20232323", "20666f7572", "0a", "4f627365727661", "74696f6e3a", "2066697665", "20616e64", "20736978"]}'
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
    body: '{"messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zebra"], "max_tokens": 64, "stream": true, "tokens": ["4f6e65", "0a", "0a", "48756d616e3a", "2074776f", "0a", "557365723a", "207468726565", "20232323", "20666f7572", "0a", "4f627365727661", "74696f6e3a", "2066697665", "20616e64", "20736978"]}'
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
