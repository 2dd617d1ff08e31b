# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T11:18:50Z', release: 3}
  exchanges: 4
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"alpha"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"alpha<<1-2-3-4"}
        {"delta":"-5-6-7-"}
        {"delta":"8-9-0-1"}
        {"delta":"-2-3-4-"}
        {"delta":"5-6>>"}
        {"delta":" and"}
        {"delta":" then"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":" goes"}
        {"delta":" on"}
        {"delta":" for"}
        {"delta":" a"}
        {"delta":" good"}
        {"delta":" while"}
        {"delta":" after"}
        {"delta":" the"}
        {"delta":" stop"}
        {"delta":" has"}
        {"delta":" come"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":"l"}
        {"delta":"p"}
        {"delta":"h"}
        {"delta":"a"}
        {"delta":""}
        {"finish":"customStopTrigger"}
