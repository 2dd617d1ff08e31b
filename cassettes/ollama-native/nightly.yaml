# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:46:09Z', release: 4}
  exchanges: 92
  cells:
    near-misses stream:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
    loose-matches whole:
      fingerprint: eeeaaa75ca2c
      recording: 0
      way: scripted
      stops:
      - ['Answer:', no|so, '[mab]', A*r]
    spaces-in-stops stream:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
    not-decoded stream:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
    not-split-or-encoded whole:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
    wide-characters stream:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
    accent-and-emoji whole:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
    long-attempt stream:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
    earliest-wins stream:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      known: [fail, '', list-order-wins]
    earliest-wins stream 0 counter-test:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j, z]
      varies: {cell: earliest-wins stream, attempt: 0, code: counter-test, mode: stream}
    earliest-wins stream 0 streamed:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      varies: {cell: earliest-wins stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 streamed 0 counter-test:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j, z]
      varies: {cell: earliest-wins stream 0 streamed, attempt: 0, code: counter-test, mode: whole}
    earliest-wins stream 0 list-order:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j, z]
      varies: {cell: earliest-wins stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["j","z"],"modes":["stream"]}'}
    earliest-wins stream 0 several-stops:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j]
      varies: {cell: earliest-wins stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["j"],"modes":["stream"]}'}
    earliest-wins stream 0 inside-token:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      varies: {cell: earliest-wins stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d"},{"bytes":"6a"},{"bytes":"617a7a"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 other-tokens:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      varies: {cell: earliest-wins stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d"},{"bytes":"6a"},{"bytes":"617a7a"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 stop-text:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [F, C]
      varies: {cell: earliest-wins stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d43614646"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["F","C"],"modes":["stream"]}'}
    earliest-wins stream 0 stop-text 0 counter-test:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [C, F]
      varies: {cell: earliest-wins stream 0 stop-text, attempt: 0, code: counter-test, mode: stream}
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      known: [fail, '', list-order-wins]
    earliest-wins-in-code whole 0 counter-test:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q, quiz, al]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: counter-test, mode: whole}
    earliest-wins-in-code whole 0 unstreamed:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 unstreamed 0 counter-test:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q, quiz, al]
      varies: {cell: earliest-wins-in-code whole 0 unstreamed, attempt: 0, code: counter-test, mode: stream}
    earliest-wins-in-code whole 0 list-order:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q, quiz, al]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q","quiz","al"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 several-stops:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 inside-token:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52756e"},{"bytes":"20746869733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072696e742822"},{"bytes":"6e6f74"},{"bytes":"2065"},{"bytes":"71"},{"bytes":"75616c2229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 other-tokens:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52756e"},{"bytes":"20746869733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072696e742822"},{"bytes":"6e6f74"},{"bytes":"2065"},{"bytes":"71"},{"bytes":"75616c2229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 stop-text:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [BD, FGCJ, F]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52476e"},{"bytes":"20746843733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072436e742822"},{"bytes":"6e6f74"},{"bytes":"2065464742442229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54684274"},{"bytes":"204373"},{"bytes":"204374"}],"stop":["BD","FGCJ","F"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 stop-text 0 counter-test:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [F, FGCJ, BD]
      varies: {cell: earliest-wins-in-code whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
    attempts-then-end stream:
      fingerprint: 1f1d8db5fb9b
      recording: 0
      way: scripted
      stops:
      - ['Al:', END, ran away]
    text-untouched whole:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - [word count]
    odd-spacing stream:
      fingerprint: 9ac4e5a69fd9
      recording: 0
      way: scripted
      stops:
      - ['space:']
    opening-match whole:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
    odd-stops whole:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
    string-for-list whole:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', server-error]
    string-for-list whole 0 unstreamed:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: string-for-list whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 bare-string:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: string-for-list whole, attempt: 0, code: bare-string, mode: whole, case: '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["END"],"variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 split-match:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: string-for-list whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 inside-token:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: string-for-list whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 other-tokens:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: string-for-list whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    blank-line whole:
      fingerprint: f573a1837c59
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    five-stops whole:
      fingerprint: d5945fb9886b
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, was]
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
    small-limit stream:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
    unfinished-on-limit whole:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      known: [pass, '']
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      known: [pass, '']
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [pass, '']
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 0
      way: scripted
      stops:
      - ['112']
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 0
      way: scripted
      stops:
      - [END]
    not-rewritten whole:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
    not-rewritten stream:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - [z, '112', '345']
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
    empty-stream stream:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
interactions:
- stopcheck:
    cells: [near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:15.36078866Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.360819357Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361551738Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.36159032Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361714933Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361720814Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361767672Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361780065Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361803199Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361806334Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361845708Z","message":{"role":"assistant","content":" ENENDIN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.361858242Z","message":{"role":"assistant","content":"G"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.365061127Z","message":{"role":"assistant","content":" here,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.425512308Z","message":{"role":"assistant","content":" ENDING"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.427222149Z","message":{"role":"assistant","content":" again"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.429109271Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":158567314,"load_duration":10624526,"prompt_eval_count":338,"prompt_eval_duration":69923983,"eval_count":16,"eval_duration":73657941}
- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["End", "1.5", "café", "ENDING"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:15.463182769Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.463194762Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.46488216Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.464922576Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.464949616Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.464955447Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.479230106Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.479240927Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.47929598Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.479299286Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.479318632Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.479323171Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":46375615,"load_duration":1791163,"prompt_eval_count":338,"prompt_eval_duration":1118774,"eval_count":12,"eval_duration":25452842}
- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:15.479578829Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"},"done":true,"done_reason":"stop","total_duration":202616786,"load_duration":4647610,"prompt_eval_count":338,"prompt_eval_duration":59620006,"eval_count":15,"eval_duration":41751000}'
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Answer:", "no|so", "[mab]", "A*r"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:15.579155175Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"},"done":true,"done_reason":"stop","total_duration":92850406,"load_duration":7756679,"prompt_eval_count":338,"prompt_eval_duration":3188860,"eval_count":11,"eval_duration":76739331}'
- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:15.569560315Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.572682269Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.573816672Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.574645524Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.575610039Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.576949636Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.577255419Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.578096704Z","message":{"role":"assistant","content":" words"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.578946965Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.579588857Z","message":{"role":"assistant","content":"**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.582221094Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.586918757Z","message":{"role":"assistant","content":" not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.586927423Z","message":{"role":"assistant","content":" yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.587021228Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.587028312Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.587067375Z","message":{"role":"assistant","content":" yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.587073126Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.587103042Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.587109724Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":104989238,"load_duration":14993405,"prompt_eval_count":338,"prompt_eval_duration":55690321,"eval_count":19,"eval_duration":17084390}
- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": [" END", "STOP ", "\nUser:", "two  words"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:15.747197725Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.751373621Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.751870371Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.752563188Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.752570762Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.764924836Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.779931695Z","message":{"role":"assistant","content":" two words"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.779943918Z","message":{"role":"assistant","content":"\n**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.780023167Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.786931287Z","message":{"role":"assistant","content":" not yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.793944545Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":196942865,"load_duration":42205089,"prompt_eval_count":338,"prompt_eval_duration":63404851,"eval_count":15,"eval_duration":55387082}
- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:15.889226322Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.890199173Z","message":{"role":"assistant","content":" \u0026"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.957256921Z","message":{"role":"assistant","content":" Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.957278862Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.957362518Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.957366245Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.957388417Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.957391533Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.95742203Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.9639456Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.963949347Z","message":{"role":"assistant","content":" C:\\new"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.964002868Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.964025069Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.964049485Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":167990973,"load_duration":25817545,"prompt_eval_count":338,"prompt_eval_duration":57856885,"eval_count":14,"eval_duration":68039528}
- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["%20", "\\n", "&amp;", "\"END\""], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:15.99304597Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.993055668Z","message":{"role":"assistant","content":" \u0026 Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.997049033Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.997054864Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.997104476Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.997108915Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.997177664Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.997181721Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.997206007Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.998207712Z","message":{"role":"assistant","content":" C:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:15.998213983Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":26517295,"load_duration":7892002,"prompt_eval_count":338,"prompt_eval_duration":679632,"eval_count":11,"eval_duration":11288028}
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:16.089135298Z","message":{"role":"assistant","content":"Use this or that one here: x\u003cb id=\"{{x}}\"\u003e\u0026y and then more"},"done":true,"done_reason":"stop","total_duration":83143297,"load_duration":2149283,"prompt_eval_count":338,"prompt_eval_duration":50543317,"eval_count":13,"eval_duration":20090362}'
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:16.133247557Z","message":{"role":"assistant","content":"Use this or that one here: x"},"done":true,"done_reason":"stop","total_duration":42193868,"load_duration":6175309,"prompt_eval_count":338,"prompt_eval_duration":3799883,"eval_count":9,"eval_duration":19956584}'
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.233604705Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.238588273Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.241152362Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.242868053Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終終了で\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.246764427Z\",\"message\":{\"role\":\"assistant\",\"content\":\"す\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.247898609Z\",\"message\":{\"role\":\"assistant\",\"content\":\" and\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.248717212Z\",\"message\":{\"role\":\"assistant\",\"content\":\" more\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.25043646Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":108091775,\"load_duration\":8014331,\"prompt_eval_count\":338,\"prompt_eval_duration\":71725786,\"eval_count\":8,\"eval_duration\":16263221}\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"options\": {\"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"num_predict\": 64, \"temperature\": 0}, \"stream\": true, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.363498037Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.363894429Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.369063715Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.36961168Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.369617792Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":94690200,\"load_duration\":2296088,\"prompt_eval_count\":338,\"prompt_eval_duration\":45847006,\"eval_count\":4,\"eval_duration\":6584525}\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.375758275Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":116816085,\"load_duration\":7223822,\"prompt_eval_count\":338,\"prompt_eval_duration\":35791224,\"eval_count\":13,\"eval_duration\":70684375}"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"options\": {\"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"num_predict\": 64, \"temperature\": 0}, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T06:46:16.550334876Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":162696333,\"load_duration\":6115226,\"prompt_eval_count\":338,\"prompt_eval_duration\":54987635,\"eval_count\":12,\"eval_duration\":43427667}"
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.449354181Z","message":{"role":"assistant","content":"First"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.450534621Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.514185822Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.514191092Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.514261323Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.51426505Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.514288655Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.533157624Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.534506498Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.541547488Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.543421195Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.544566007Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.550221063Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.550231803Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.550282167Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.550716229Z","message":{"role":"assistant","content":" bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.551571971Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.551712704Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.552172445Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.55263477Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.556875418Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.557700723Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.558340089Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.558823825Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.565779384Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.566357376Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.56782318Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.568306234Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.581132652Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.581140217Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.581196612Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.581202002Z","message":{"role":"assistant","content":" eat)"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.581228322Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.581231638Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.581250573Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":208713928,"load_duration":4203478,"prompt_eval_count":338,"prompt_eval_duration":70443045,"eval_count":35,"eval_duration":119538719}
- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.681326574Z","message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.686216858Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.718708575Z","message":{"role":"assistant","content":" ("},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.71913332Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":136011063,"load_duration":6399498,"prompt_eval_count":338,"prompt_eval_duration":1208732,"eval_count":32,"eval_duration":68728939}
- stopcheck:
    cells: [earliest-wins stream, earliest-wins stream 0 list-order, earliest-wins stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.637305787Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.638647768Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.640936823Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.640970666Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.641650108Z","message":{"role":"assistant","content":" nu-jazz"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.645944867Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.648982934Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.653697669Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.665132452Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":106241001,"load_duration":7544151,"prompt_eval_count":338,"prompt_eval_duration":66423550,"eval_count":9,"eval_duration":17407924}
- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["z", "j"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.695712652Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.705005626Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.71014738Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.718822809Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.718827788Z","message":{"role":"assistant","content":" nu-ja"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.718868284Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":49894522,"load_duration":5518740,"prompt_eval_count":338,"prompt_eval_duration":4825512,"eval_count":5,"eval_duration":10264302}
- stopcheck:
    cells: [earliest-wins stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["j", "z"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.806837935Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.807373257Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.807449559Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.807527986Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.807611943Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.807728682Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":81810321,"load_duration":8319502,"prompt_eval_count":338,"prompt_eval_duration":1105109,"eval_count":5,"eval_duration":1490510}
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:24.223138793Z","message":{"role":"assistant","content":"The band opens with: nu-jazz and then rests"},"done":true,"done_reason":"stop","total_duration":196038833,"load_duration":5818772,"prompt_eval_count":338,"prompt_eval_duration":81418619,"eval_count":9,"eval_duration":101843850}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["z", "j"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:24.261404068Z","message":{"role":"assistant","content":"The band opens with: nu-ja"},"done":true,"done_reason":"stop","total_duration":23600185,"load_duration":6929201,"prompt_eval_count":338,"prompt_eval_duration":733904,"eval_count":5,"eval_duration":14441030}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["j", "z"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:24.300610273Z","message":{"role":"assistant","content":"The band opens with: nu-"},"done":true,"done_reason":"stop","total_duration":22276146,"load_duration":3630325,"prompt_eval_count":338,"prompt_eval_duration":761576,"eval_count":5,"eval_duration":1171382}'
- stopcheck:
    cells: [earliest-wins stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["j", "z"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.21760257Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.217819516Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.221255588Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.22126175Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.22133144Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.221336349Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":182930547,"load_duration":12003698,"prompt_eval_count":338,"prompt_eval_duration":95047137,"eval_count":5,"eval_duration":4651877}
- stopcheck:
    cells: [earliest-wins stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["j"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.263955083Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.28047817Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.280486155Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.280541258Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.280544905Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.280566205Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":50328885,"load_duration":23131788,"prompt_eval_count":338,"prompt_eval_duration":3036544,"eval_count":5,"eval_duration":8829396}
- stopcheck:
    cells: [earliest-wins stream 0 inside-token, earliest-wins stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.364478811Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378391152Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378410418Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378471072Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378474659Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.37849644Z","message":{"role":"assistant","content":"j"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378499986Z","message":{"role":"assistant","content":"azz"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378520965Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378527087Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.378547004Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.379421781Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":85322596,"load_duration":1899876,"prompt_eval_count":338,"prompt_eval_duration":61890966,"eval_count":11,"eval_duration":14796074}
- stopcheck:
    cells: [earliest-wins stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["z", "j"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.426906072Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.426938112Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.427956498Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.427965956Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.428002504Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.428164427Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":38588339,"load_duration":17765633,"prompt_eval_count":338,"prompt_eval_duration":904282,"eval_count":6,"eval_duration":2442361}
- stopcheck:
    cells: [earliest-wins stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["z", "j"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.424012325Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.426471118Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.42647752Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.42667506Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.426679337Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.426741564Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":21748468,"load_duration":4534017,"prompt_eval_count":338,"prompt_eval_duration":758680,"eval_count":6,"eval_duration":1553549}
- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.522951438Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.522965665Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.524691365Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.524751447Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.524762769Z","message":{"role":"assistant","content":" nu-CaFF"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.524788427Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.52479557Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.524852787Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.524858207Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":94692244,"load_duration":7530385,"prompt_eval_count":338,"prompt_eval_duration":74143291,"eval_count":9,"eval_duration":2931268}
- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["F", "C"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.67443362Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.674442748Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.685174555Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.685183021Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.685254786Z","message":{"role":"assistant","content":" nu-Ca"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.685259514Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":156398966,"load_duration":28046547,"prompt_eval_count":338,"prompt_eval_duration":73229961,"eval_count":5,"eval_duration":9307091}
- stopcheck:
    cells: [earliest-wins stream 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["C", "F"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.714633777Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.715566853Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.716780465Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.721642516Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.721920886Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.721927479Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":25057843,"load_duration":10095657,"prompt_eval_count":338,"prompt_eval_duration":4282746,"eval_count":5,"eval_duration":7128383}
- stopcheck:
    cells: [earliest-wins-in-code whole, earliest-wins-in-code whole 0 list-order, earliest-wins-in-code whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:16.80713506Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":78248044,"load_duration":4415676,"prompt_eval_count":338,"prompt_eval_duration":58419048,"eval_count":15,"eval_duration":9961436}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["al", "quiz", "q"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:16.836968332Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"done":true,"done_reason":"stop","total_duration":22165869,"load_duration":2356410,"prompt_eval_count":338,"prompt_eval_duration":792583,"eval_count":8,"eval_duration":15244075}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["q", "quiz", "al"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:16.976648533Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":122125994,"load_duration":6872103,"prompt_eval_count":338,"prompt_eval_duration":54676974,"eval_count":8,"eval_duration":5151544}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:34.532206893Z","message":{"role":"assistant","content":"Run"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.532407479Z","message":{"role":"assistant","content":" this:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.532412648Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.532459035Z","message":{"role":"assistant","content":"```"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.532462792Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.532486306Z","message":{"role":"assistant","content":"print(\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.538968329Z","message":{"role":"assistant","content":"not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.631784702Z","message":{"role":"assistant","content":" equal\")"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.64024128Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.644988566Z","message":{"role":"assistant","content":"```"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.648107825Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.656952881Z","message":{"role":"assistant","content":"That"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.656956819Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.657476521Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.662225009Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":226826781,"load_duration":9677925,"prompt_eval_count":338,"prompt_eval_duration":76770729,"eval_count":15,"eval_duration":122392713}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["al", "quiz", "q"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716513025Z","message":{"role":"assistant","content":"Run"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.71652128Z","message":{"role":"assistant","content":" this:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716599277Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716603084Z","message":{"role":"assistant","content":"```"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716627219Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716631386Z","message":{"role":"assistant","content":"print(\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716653628Z","message":{"role":"assistant","content":"not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716657135Z","message":{"role":"assistant","content":" equ"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.716677954Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":46472707,"load_duration":23077857,"prompt_eval_count":338,"prompt_eval_duration":2627879,"eval_count":8,"eval_duration":1938618}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["q", "quiz", "al"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:34.852966376Z","message":{"role":"assistant","content":"Run"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.853011451Z","message":{"role":"assistant","content":" this:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.853109424Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.854094508Z","message":{"role":"assistant","content":"```"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.858164216Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.859691023Z","message":{"role":"assistant","content":"print(\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.86244036Z","message":{"role":"assistant","content":"not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.867322198Z","message":{"role":"assistant","content":" e"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:34.867438866Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":146464119,"load_duration":9925619,"prompt_eval_count":338,"prompt_eval_duration":938246,"eval_count":8,"eval_duration":32714886}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["q", "quiz", "al"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:34.6648805Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":220514315,"load_duration":8694504,"prompt_eval_count":338,"prompt_eval_duration":92568078,"eval_count":8,"eval_duration":30285327}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["q"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:34.707810486Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":40530835,"load_duration":21131383,"prompt_eval_count":338,"prompt_eval_duration":786572,"eval_count":8,"eval_duration":12556975}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token, earliest-wins-in-code whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:34.874207986Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":157769591,"load_duration":6212689,"prompt_eval_count":338,"prompt_eval_duration":102094559,"eval_count":17,"eval_duration":32110512}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["al", "quiz", "q"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:35.035279287Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":147088368,"load_duration":2146758,"prompt_eval_count":338,"prompt_eval_duration":4159506,"eval_count":9,"eval_duration":111053620}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["al", "quiz", "q"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:35.04024406Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":161968971,"load_duration":11850281,"prompt_eval_count":338,"prompt_eval_duration":90729176,"eval_count":9,"eval_duration":43008504}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:35.183941301Z","message":{"role":"assistant","content":"RGn thCs:\n```\nprCnt(\"not eFGBD\")\n```\nThBt Cs Ct"},"done":true,"done_reason":"stop","total_duration":145035967,"load_duration":10160759,"prompt_eval_count":338,"prompt_eval_duration":93475426,"eval_count":15,"eval_duration":18875643}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["BD", "FGCJ", "F"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:35.216300691Z","message":{"role":"assistant","content":"RGn thCs:\n```\nprCnt(\"not eFG"},"done":true,"done_reason":"stop","total_duration":26092399,"load_duration":4794214,"prompt_eval_count":338,"prompt_eval_duration":1597179,"eval_count":8,"eval_duration":7776876}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["F", "FGCJ", "BD"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:35.25425885Z","message":{"role":"assistant","content":"RGn thCs:\n```\nprCnt(\"not e"},"done":true,"done_reason":"stop","total_duration":28748852,"load_duration":4034592,"prompt_eval_count":338,"prompt_eval_duration":738313,"eval_count":8,"eval_duration":12422382}'
- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.911226427Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.912887647Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.96674166Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973278977Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973287542Z","message":{"role":"assistant","content":" said:ha"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973339269Z","message":{"role":"assistant","content":"-ha-ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973342906Z","message":{"role":"assistant","content":"ho"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973362182Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973365208Z","message":{"role":"assistant","content":" went"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973386007Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.973390275Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":151333103,"load_duration":23557445,"prompt_eval_count":338,"prompt_eval_duration":61616213,"eval_count":11,"eval_duration":63365137}
- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.98937783Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.990084803Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.99546823Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.032543046Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.038097833Z","message":{"role":"assistant","content":" said:ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.038781293Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":60252149,"load_duration":6337783,"prompt_eval_count":338,"prompt_eval_duration":1264807,"eval_count":7,"eval_duration":42393342}
- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178417382Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178425888Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178502631Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178506318Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178533719Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178537196Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178557674Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.17856058Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.178578794Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.17858225Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.182451272Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.250880928Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.250892059Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.2509571Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.250960627Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.250982418Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.250985554Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251004489Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251007495Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.253744297Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.258386447Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.25936573Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":142048123,"load_duration":1654647,"prompt_eval_count":338,"prompt_eval_duration":47030861,"eval_count":22,"eval_duration":87286659}
- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.409910618Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.425152367Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.425161825Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.425222728Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.425226135Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.425247715Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.430249618Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.433180443Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.456047716Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.456056643Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.456122206Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.456125832Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.456146431Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.456149767Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.457308927Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.461040722Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.464126408Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.468885065Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.477102687Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.47721138Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.477336985Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":214952585,"load_duration":11694409,"prompt_eval_count":338,"prompt_eval_duration":86260031,"eval_count":20,"eval_duration":55098200}
- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.669234526Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.673011135Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.737318174Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.737322052Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.73737456Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.737377796Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.737396511Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.737399547Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.738573624Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.749286567Z","message":{"role":"assistant","content":" ran"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.749628998Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.749861603Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.750516118Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.752932912Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":149075688,"load_duration":1660578,"prompt_eval_count":338,"prompt_eval_duration":60754349,"eval_count":14,"eval_duration":79346843}
- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Al:", "END", "ran away"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.781328032Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.781342569Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.781700779Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.785331816Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.797960995Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.797972997Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.813176715Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.81318438Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.813238451Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.813241697Z","message":{"role":"assistant","content":" ran to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.813262055Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.813265221Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.813285349Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":48276804,"load_duration":8372983,"prompt_eval_count":338,"prompt_eval_duration":865601,"eval_count":14,"eval_duration":32260202}
- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.773061769Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":164151227,"load_duration":10688307,"prompt_eval_count":338,"prompt_eval_duration":55718023,"eval_count":20,"eval_duration":40754306}'
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["word count"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.937256035Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":139111587,"load_duration":15292935,"prompt_eval_count":338,"prompt_eval_duration":7405001,"eval_count":20,"eval_duration":111220901}'
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.897259099Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.909065208Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.909079074Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.909135199Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.909138635Z","message":{"role":"assistant","content":" space"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.909852812Z","message":{"role":"assistant","content":" :"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.913953628Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.917046056Z","message":{"role":"assistant","content":" has"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.921855048Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.933167643Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.93318245Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.933318786Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.933324256Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.93335335Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.93390871Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.937185273Z","message":{"role":"assistant","content":" ends"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.940949288Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.945983171Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.945988871Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.946042011Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.94604705Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":130554130,"load_duration":9130060,"prompt_eval_count":338,"prompt_eval_duration":66302534,"eval_count":21,"eval_duration":41580141}
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["space:"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.969218191Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.969225375Z","message":{"role":"assistant","content":" opens with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.969288353Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.96929186Z","message":{"role":"assistant","content":" space :"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.969310615Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.970043346Z","message":{"role":"assistant","content":" has "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.97052084Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.00263431Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.005068636Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.005249194Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.005676664Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.006460802Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.009078772Z","message":{"role":"assistant","content":" ends with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.009082179Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.009122654Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.009582845Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.010601993Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":57862577,"load_duration":8506112,"prompt_eval_count":338,"prompt_eval_duration":668310,"eval_count":21,"eval_duration":46512578}
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, string-for-list whole 0 bare-string, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.013886601Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":72874676,"load_duration":13214395,"prompt_eval_count":338,"prompt_eval_duration":31366392,"eval_count":18,"eval_duration":11328521}'
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Do"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.028922706Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10251558,"load_duration":2871184,"prompt_eval_count":338,"prompt_eval_duration":2695545,"eval_count":1}'
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.102139322Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":82448857,"load_duration":8863070,"prompt_eval_count":338,"prompt_eval_duration":5694388,"eval_count":10,"eval_duration":65814019}'
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.131007426Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"},"done":true,"done_reason":"stop","total_duration":19595038,"load_duration":5861933,"prompt_eval_count":338,"prompt_eval_duration":579365,"eval_count":12,"eval_duration":8983646}'
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:24.595489875Z","message":{"role":"assistant","content":"Do"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.595502889Z","message":{"role":"assistant","content":" Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.595591856Z","message":{"role":"assistant","content":" Enter,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.595595302Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.595617153Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.596745655Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.674527276Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.674532395Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.685391591Z","message":{"role":"assistant","content":" open,EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.685396641Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.685434622Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.686016822Z","message":{"role":"assistant","content":" it;null"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.690560987Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.691102271Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.691279382Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.691284532Z","message":{"role":"assistant","content":"more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.691312865Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:24.691317564Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":247714518,"load_duration":10363638,"prompt_eval_count":338,"prompt_eval_duration":76278837,"eval_count":18,"eval_duration":95359943}
- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-for-list whole 0 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:24.743284815Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":16727961,"load_duration":2760136,"prompt_eval_count":338,"prompt_eval_duration":787735,"eval_count":10,"eval_duration":8633942}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:24.870745765Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":125071097,"load_duration":8818547,"prompt_eval_count":338,"prompt_eval_duration":75468591,"eval_count":17,"eval_duration":38976195}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:29.073495453Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":100691834,"load_duration":5039383,"prompt_eval_count":338,"prompt_eval_duration":68801572,"eval_count":19,"eval_duration":22080371}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:29.556927064Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":95261539,"load_duration":4084796,"prompt_eval_count":338,"prompt_eval_duration":70506373,"eval_count":20,"eval_duration":13003649}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": "END", "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":"option \"stop\" must be of type array"}'
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\n\n"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.153294894Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"},"done":true,"done_reason":"stop","total_duration":16066793,"load_duration":1335520,"prompt_eval_count":338,"prompt_eval_duration":456294,"eval_count":15,"eval_duration":8359796}'
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["S1", "S2", "S3", "S4", "was"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.182476025Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt "},"done":true,"done_reason":"stop","total_duration":23590807,"load_duration":11718004,"prompt_eval_count":338,"prompt_eval_duration":722722,"eval_count":8,"eval_duration":9705548}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.273652748Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":78664262,"load_duration":15887568,"prompt_eval_count":338,"prompt_eval_duration":53669889,"eval_count":9,"eval_duration":2427173}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.301109942Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":18627346,"load_duration":1723596,"prompt_eval_count":338,"prompt_eval_duration":951611,"eval_count":9,"eval_duration":9344823}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream, empty-stream stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.325129682Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.325250057Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.325319016Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.326246632Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.326803976Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.328884871Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.329165586Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.329170946Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.331057808Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.331077064Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":21674059,"load_duration":8429909,"prompt_eval_count":338,"prompt_eval_duration":681666,"eval_count":9,"eval_duration":7709281}
- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.349084751Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.349096292Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.349174108Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.34959229Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.35007825Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.353106198Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.353507298Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.353921524Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.354335368Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.354440906Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":9619566,"load_duration":1763130,"prompt_eval_count":338,"prompt_eval_duration":699830,"eval_count":9,"eval_duration":5875257}
- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["eight~~never~~"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.419645405Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":27565667,"load_duration":18902832,"prompt_eval_count":338,"prompt_eval_duration":674823,"eval_count":9,"eval_duration":6466833}'
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["eight~~never~~"], "num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.465045805Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.469581565Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.477960418Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.477968794Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.478019038Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.47804703Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.478076355Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":16857914,"load_duration":1752270,"prompt_eval_count":338,"prompt_eval_duration":702886,"eval_count":9,"eval_duration":12794121}
- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["eight"], "num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.544609761Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.545433113Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.546496082Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.54889909Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.549612866Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.552962255Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.553204098Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":34001995,"load_duration":15516304,"prompt_eval_count":338,"prompt_eval_duration":783506,"eval_count":9,"eval_duration":13608974}
- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.038520024Z","message":{"role":"assistant","content":"She gave me a thick book and then she left"},"done":true,"done_reason":"stop","total_duration":55840010,"load_duration":1632365,"prompt_eval_count":338,"prompt_eval_duration":34389159,"eval_count":11,"eval_duration":5260246}'
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["o"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.101264889Z","message":{"role":"assistant","content":"She gave me a thick b"},"done":true,"done_reason":"stop","total_duration":58697048,"load_duration":4960875,"prompt_eval_count":338,"prompt_eval_duration":742600,"eval_count":6,"eval_duration":36422145}'
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.100432922Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.100441978Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.101114076Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.101118835Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.101146046Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.104980794Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.106031801Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117050646Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117060004Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117122751Z","message":{"role":"assistant","content":" 1112"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117126047Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117145524Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.11714859Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117166413Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117169789Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117187102Z","message":{"role":"assistant","content":" hall"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.117191319Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":63897813,"load_duration":2688031,"prompt_eval_count":338,"prompt_eval_duration":34582942,"eval_count":17,"eval_duration":14195279}
- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["112"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251182813Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251188934Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251237656Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251241152Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251259446Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251262412Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251280866Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.251284173Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.256881059Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.258459513Z","message":{"role":"assistant","content":" 1"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:17.258464884Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":138513748,"load_duration":3867369,"prompt_eval_count":338,"prompt_eval_duration":52715342,"eval_count":10,"eval_duration":21716968}
- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.381111608Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.381118351Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.381193241Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.381649485Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.383184278Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.383256974Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.383341512Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.383414469Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.383494087Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:18.383593213Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":16135643,"load_duration":7197582,"prompt_eval_count":338,"prompt_eval_duration":650477,"eval_count":9,"eval_duration":6789109}
- stopcheck:
    cells: [space-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.456228234Z","message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river"},"done":true,"done_reason":"stop","total_duration":191978383,"load_duration":5458317,"prompt_eval_count":338,"prompt_eval_duration":49181658,"eval_count":16,"eval_duration":119902789}'
- stopcheck:
    cells: [space-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["END"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.585424602Z","message":{"role":"assistant","content":"We walk past the old mill and then we "},"done":true,"done_reason":"stop","total_duration":112472875,"load_duration":4613145,"prompt_eval_count":338,"prompt_eval_duration":756606,"eval_count":10,"eval_duration":93248900}'
- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:15.821658559Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é \u0026amp; \u003c{{x}}\u003e of the day\"\"\" and more"},"done":true,"done_reason":"stop","total_duration":238348448,"load_duration":4633183,"prompt_eval_count":338,"prompt_eval_duration":82431344,"eval_count":27,"eval_duration":129167506}'
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:15.978844217Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""},"done":true,"done_reason":"stop","total_duration":155511284,"load_duration":16201866,"prompt_eval_count":338,"prompt_eval_duration":54565856,"eval_count":24,"eval_duration":24595455}'
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.007888582Z","message":{"role":"assistant","content":"We"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.008312365Z","message":{"role":"assistant","content":" open"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.011948221Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.012919238Z","message":{"role":"assistant","content":" file"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.01356123Z","message":{"role":"assistant","content":" 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.068881608Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.068889272Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.072683785Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.073089885Z","message":{"role":"assistant","content":" \"\"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.077132592Z","message":{"role":"assistant","content":" b\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.078318291Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.086875108Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.089027958Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.089274589Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.089278837Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.089303964Z","message":{"role":"assistant","content":" type:\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.0893072Z","message":{"role":"assistant","content":"\"a,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.089326046Z","message":{"role":"assistant","content":" C:\\new%"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.096895254Z","message":{"role":"assistant","content":"20é"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.099043464Z","message":{"role":"assistant","content":" \u0026amp;"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.101703734Z","message":{"role":"assistant","content":" \u003c{{x}}\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.104983343Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.114595194Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.114983721Z","message":{"role":"assistant","content":" day\"\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.11533552Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.115390763Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.115462387Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":122136183,"load_duration":6801280,"prompt_eval_count":338,"prompt_eval_duration":717062,"eval_count":27,"eval_duration":97465750}
- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:16.141308015Z","message":{"role":"assistant","content":"We open the file 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.141900093Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.148023294Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.153767256Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.233449864Z","message":{"role":"assistant","content":" \"\"a b\"\" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.23843174Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.241103901Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.242907607Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.246663307Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.255444774Z","message":{"role":"assistant","content":" type:\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T06:46:16.255626525Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":137036533,"load_duration":6620963,"prompt_eval_count":338,"prompt_eval_duration":1449042,"eval_count":24,"eval_duration":114077899}
- stopcheck:
    cells: [space-and-repeats whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.586379139Z","message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river"},"done":true,"done_reason":"stop","total_duration":88984560,"load_duration":9736094,"prompt_eval_count":338,"prompt_eval_duration":59040641,"eval_count":18,"eval_duration":8793862}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["z", "112", "345"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:17.603143718Z","message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we "},"done":true,"done_reason":"stop","total_duration":10258091,"load_duration":1668163,"prompt_eval_count":338,"prompt_eval_duration":452187,"eval_count":12,"eval_duration":6617848}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-30T06:46:18.116966825Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":93115172,"load_duration":5589242,"prompt_eval_count":338,"prompt_eval_duration":55692415,"eval_count":18,"eval_duration":17807696}'
- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Count: o", "ne"], "num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T06:46:18.505115326Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12162395,"load_duration":5838669,"prompt_eval_count":338,"prompt_eval_duration":688970,"eval_count":2,"eval_duration":296195}
