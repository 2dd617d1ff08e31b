# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T11:18:50Z', release: 3}
  exchanges: 34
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
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    one-token-listed-last stream:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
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
interactions:
- stopcheck:
    cells: [earliest-in-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,END two,STOP three"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":"END"}
        {"delta":" two"}
        {"delta":","}
        {"delta":"STOP"}
        {"delta":" three"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello END STOP! tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello "}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [one-token-listed-last stream, one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":"END STOP!"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END", "STOP"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello "}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END", "STOP"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xabc tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abc", "b"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"abc"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abc", "b"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [nested-across-tokens whole, held-for-one-ended-by-other whole, one-is-prefix-of-other whole, shared-prefix whole, second-starts-inside-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xabcd tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abc", "b"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xa"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"a"}
        {"delta":"b"}
        {"delta":"c"}
        {"delta":"d"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abc", "b"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"a"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["ac", "b"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xa"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["ac", "b"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"a"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abz", "ab"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abz", "ab"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abz", "abc"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abz", "abc"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abcz", "bcd"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xa"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["abcz", "bcd"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"a"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xabc tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["bz", "abc"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"ab"}
        {"delta":"c"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["bz", "abc"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xbc and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["ab", "cd"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"xbc and more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"bc"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["ab", "cd"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"x"}
        {"delta":"bc"}
        {"delta":" and"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
