# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T11:18:50Z', release: 3}
  exchanges: 4
  cells:
    in-earlier-messages whole:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
    in-earlier-messages stream:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [in-earlier-messages whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello there my friend,END of the text"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [in-earlier-messages whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello there my friend,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [in-earlier-messages stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" there"}
        {"delta":" my"}
        {"delta":" friend,"}
        {"delta":"END"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [in-earlier-messages stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" there"}
        {"delta":" my"}
        {"delta":" friend,"}
        {"delta":""}
        {"finish":"customStopTrigger"}
