# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T11:18:50Z', release: 3}
  exchanges: 70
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
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The answer: it depends on the weather today"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [other-case whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Answer:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The answer: it depends on the weather today"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [other-case stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" answer:"}
        {"delta":" it"}
        {"delta":" depends"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" weather"}
        {"delta":" today"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [other-case stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Answer:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" answer:"}
        {"delta":" it"}
        {"delta":" depends"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" weather"}
        {"delta":" today"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [space-before-colon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The Answer : it depends on the weather today"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [space-before-colon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Answer:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The Answer : it depends on the weather today"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [space-before-colon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" Answer"}
        {"delta":" :"}
        {"delta":" it"}
        {"delta":" depends"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" weather"}
        {"delta":" today"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [space-before-colon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Answer:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" Answer"}
        {"delta":" :"}
        {"delta":" it"}
        {"delta":" depends"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" weather"}
        {"delta":" today"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"answer: no, Answer : no,Answer: yes it is so"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Answer:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"answer: no, Answer : no,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"answer:"}
        {"delta":" no,"}
        {"delta":" Answer"}
        {"delta":" :"}
        {"delta":" no,Answ"}
        {"delta":"er:"}
        {"delta":" yes"}
        {"delta":" it"}
        {"delta":" is"}
        {"delta":" so"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Answer:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"answer:"}
        {"delta":" no,"}
        {"delta":" Answer"}
        {"delta":" :"}
        {"delta":" "}
        {"delta":"n"}
        {"delta":"o"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [inside-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done. **END** and then some more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [inside-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done. **"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [inside-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done."}
        {"delta":" **END**"}
        {"delta":" and"}
        {"delta":" then"}
        {"delta":" some"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [inside-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done."}
        {"delta":" "}
        {"delta":"*"}
        {"delta":"*"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [hidden-by-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done.\n**END** and then some more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [hidden-by-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nEND"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done.\n**END** and then some more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [hidden-by-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done."}
        {"delta":"\n"}
        {"delta":"**END**"}
        {"delta":" and"}
        {"delta":" then"}
        {"delta":" some"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [hidden-by-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nEND"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Done."}
        {"delta":"\n"}
        {"delta":"**END**"}
        {"delta":" and"}
        {"delta":" then"}
        {"delta":" some"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [alternation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1 < 2 end of the text"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [alternation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|end|>"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1 < 2 end of the text"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [alternation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1"}
        {"delta":""}
        {"delta":" < 2"}
        {"delta":" end"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [alternation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|end|>"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1"}
        {"delta":""}
        {"delta":" < 2"}
        {"delta":" end"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [dot whole, unbalanced-bracket whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"f(x).* and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [dot whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["."], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"f(x)"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [dot stream, unbalanced-bracket stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"f"}
        {"delta":"("}
        {"delta":"x"}
        {"delta":")"}
        {"delta":"."}
        {"delta":"*"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [dot stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["."], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"f"}
        {"delta":"("}
        {"delta":"x"}
        {"delta":")"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [unbalanced-bracket whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [")"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"f(x"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [unbalanced-bracket stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [")"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"f"}
        {"delta":"("}
        {"delta":"x"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [backslash-n whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one\ntwo\\nthree tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [backslash-n whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\\n"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one\ntwo"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [backslash-n stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":"\n"}
        {"delta":"two"}
        {"delta":"\\n"}
        {"delta":"three"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [backslash-n stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\\n"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":"\n"}
        {"delta":"two"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [quotes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"END,\"END\" of it"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [quotes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\"END\""], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"END,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [quotes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"END"}
        {"delta":","}
        {"delta":"\"END\""}
        {"delta":" of"}
        {"delta":" it"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [quotes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\"END\""], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"END"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [comma whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"b a;a,b and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [comma whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a,b"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"b a;"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [comma stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"b"}
        {"delta":" a"}
        {"delta":";"}
        {"delta":"a,b"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [comma stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a,b"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"b"}
        {"delta":" a"}
        {"delta":";"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [html whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<&>;<&amp;> and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [html whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<&amp;>"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<&>;"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [html stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<&>"}
        {"delta":";"}
        {"delta":"<&amp;>"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [html stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<&amp;>"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<&>"}
        {"delta":";"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [percent whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a b;a%20b and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [percent whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a%20b"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a b;"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [percent stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a b"}
        {"delta":";"}
        {"delta":"a%20b"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [percent stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a%20b"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a b"}
        {"delta":";"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [template-braces whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one;{{x}} and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [template-braces whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["{{x}}"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one;"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [template-braces stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":";"}
        {"delta":"{{x}}"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [template-braces stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["{{x}}"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":";"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [looks-like-json whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"it is:null and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [looks-like-json whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["null"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"it is:"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [looks-like-json stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"it"}
        {"delta":" is"}
        {"delta":":"}
        {"delta":"null"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [looks-like-json stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["null"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"it"}
        {"delta":" is"}
        {"delta":":"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [nul-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a,a\u0000b tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [nul-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a\u0000b"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [nul-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":","}
        {"delta":"a\u0000b"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [nul-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a\u0000b"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [in-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello there my friend"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [in-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello there my friend"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [in-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" there"}
        {"delta":" my"}
        {"delta":" friend"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [in-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" there"}
        {"delta":" my"}
        {"delta":" friend"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello there my friend"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nHello"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello there my friend"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" there"}
        {"delta":" my"}
        {"delta":" friend"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nHello"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" there"}
        {"delta":" my"}
        {"delta":" friend"}
        {"delta":""}
        {"finish":"eogToken"}
