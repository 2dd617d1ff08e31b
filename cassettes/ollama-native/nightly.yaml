# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:40:56Z', release: 2}
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:20:59Z', release: 3}
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T04:30:45Z', release: 4}
  exchanges: 64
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
      recording: 1
      way: scripted
      stops:
      - [z, j]
      known: [fail, '', list-order-wins]
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 1
      way: scripted
      stops:
      - [al, quiz, q]
      known: [fail, '', list-order-wins]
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
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', server-error]
    string-for-list whole unstreamed:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, unstreamed, stream, '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole bare-string:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, bare-string, whole, '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["END"],"variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole split-match:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, split-match, whole, '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole inside-token:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, inside-token, whole, '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
    string-for-list whole other-tokens:
      fingerprint: 196a55ade408
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [string-for-list whole, other-tokens, whole, '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}']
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
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 1
      way: scripted
      stops:
      - [o]
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 1
      way: scripted
      stops:
      - ['112']
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 1
      way: scripted
      stops:
      - []
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 2
      way: scripted
      stops:
      - [END]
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
        {"model":"scripted","created_at":"2026-12-26T08:41:05.484356579Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.512378391Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.766943137Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.805379856Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.840028968Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.870170503Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.870186409Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.883100046Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.904020503Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.933849991Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.93385975Z","message":{"role":"assistant","content":" ENENDIN"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.972579627Z","message":{"role":"assistant","content":"G"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.972597811Z","message":{"role":"assistant","content":" here,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:05.98517522Z","message":{"role":"assistant","content":" ENDING"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.008120581Z","message":{"role":"assistant","content":" again"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.010934539Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":869927620,"load_duration":6271832,"prompt_eval_count":338,"prompt_eval_duration":305197979,"eval_count":16,"eval_duration":442468860}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:06.077243187Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.116481097Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.116506858Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.132964637Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.140648854Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.180752062Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.180761796Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.192945591Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.205480885Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.222078659Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.25311338Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.253128207Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":223542895,"load_duration":27922160,"prompt_eval_count":338,"prompt_eval_duration":1496841,"eval_count":12,"eval_duration":168775791}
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:06.046116123Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"},"done":true,"done_reason":"stop","total_duration":904954409,"load_duration":15768764,"prompt_eval_count":338,"prompt_eval_duration":276758098,"eval_count":15,"eval_duration":257029991}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:06.315955094Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"},"done":true,"done_reason":"stop","total_duration":259149318,"load_duration":60285120,"prompt_eval_count":338,"prompt_eval_duration":15608068,"eval_count":11,"eval_duration":83431957}'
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
        {"model":"scripted","created_at":"2026-12-26T08:41:06.812427842Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.812443278Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:06.822062209Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.18731506Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.187321453Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.208952328Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.229953561Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.264922292Z","message":{"role":"assistant","content":" words"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.264932876Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.272338815Z","message":{"role":"assistant","content":"**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.296451049Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.314038679Z","message":{"role":"assistant","content":" not"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.324685979Z","message":{"role":"assistant","content":" yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.34474546Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.363852386Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.380531373Z","message":{"role":"assistant","content":" yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.402794136Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.441657732Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.452756141Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":1179348546,"load_duration":51050428,"prompt_eval_count":338,"prompt_eval_duration":471886280,"eval_count":19,"eval_duration":609316837}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:07.549813204Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.615937795Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.655036373Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.695975326Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.695990538Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.735124374Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.771436707Z","message":{"role":"assistant","content":" two words"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.80293179Z","message":{"role":"assistant","content":"\n**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.836437359Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.853130897Z","message":{"role":"assistant","content":" not yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:08.237587367Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":777201143,"load_duration":22766939,"prompt_eval_count":338,"prompt_eval_duration":2283000,"eval_count":15,"eval_duration":636276918}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:07.187186834Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.209097606Z","message":{"role":"assistant","content":" \u0026"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.209107021Z","message":{"role":"assistant","content":" Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.230287142Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.264790771Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.264805841Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.292254829Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.314148673Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.314158886Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.344445608Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.344807548Z","message":{"role":"assistant","content":" C:\\new"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.380117197Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.380358665Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.403924035Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":1054405453,"load_duration":128999168,"prompt_eval_count":338,"prompt_eval_duration":347707972,"eval_count":14,"eval_duration":204481216}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:07.518210434Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.549268394Z","message":{"role":"assistant","content":" \u0026 Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.616077513Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.634958323Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.667936581Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.69612293Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.737618872Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.739108766Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.75242476Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.771065812Z","message":{"role":"assistant","content":" C:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:07.771085737Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":359132390,"load_duration":41150058,"prompt_eval_count":338,"prompt_eval_duration":20645838,"eval_count":11,"eval_duration":187284503}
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:08.663330091Z","message":{"role":"assistant","content":"Use this or that one here: x\u003cb id=\"{{x}}\"\u003e\u0026y and then more"},"done":true,"done_reason":"stop","total_duration":881137867,"load_duration":54483135,"prompt_eval_count":338,"prompt_eval_duration":354850608,"eval_count":13,"eval_duration":367723170}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:08.921653906Z","message":{"role":"assistant","content":"Use this or that one here: x"},"done":true,"done_reason":"stop","total_duration":226662814,"load_duration":18096738,"prompt_eval_count":338,"prompt_eval_duration":9442283,"eval_count":9,"eval_duration":165767866}'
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.630487942Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.630507562Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.662999526Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.663023771Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終終了で\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.663151181Z\",\"message\":{\"role\":\"assistant\",\"content\":\"す\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.663161741Z\",\"message\":{\"role\":\"assistant\",\"content\":\" and\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.663233347Z\",\"message\":{\"role\":\"assistant\",\"content\":\" more\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.663548547Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":401955860,\"load_duration\":35450875,\"prompt_eval_count\":338,\"prompt_eval_duration\":260077215,\"eval_count\":8,\"eval_duration\":62817538}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.798361814Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.863581083Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.892230573Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.892245347Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:08.89234102Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":183883729,\"load_duration\":25067120,\"prompt_eval_count\":338,\"prompt_eval_duration\":2871328,\"eval_count\":4,\"eval_duration\":88506921}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:09.817900255Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":910200004,\"load_duration\":20013352,\"prompt_eval_count\":338,\"prompt_eval_duration\":421920251,\"eval_count\":13,\"eval_duration\":417051998}"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-26T08:41:10.052181059Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":228537577,\"load_duration\":29687135,\"prompt_eval_count\":338,\"prompt_eval_duration\":16686011,\"eval_count\":12,\"eval_duration\":116016314}"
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
        {"model":"scripted","created_at":"2026-12-26T08:41:09.708480126Z","message":{"role":"assistant","content":"First"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.708497846Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.719615977Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.760095075Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.760106212Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.76049736Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.768299112Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.803349603Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.803358342Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.805890152Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.823870735Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.832375151Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.852431062Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.852441294Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.852515404Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.905989095Z","message":{"role":"assistant","content":" bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.906028228Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.91640419Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.930380668Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.930460691Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.950648181Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:09.965051104Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.000176681Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.000187951Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.000253569Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.020032995Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.032014366Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.038396306Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.058753423Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.068037837Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.080574706Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.108691142Z","message":{"role":"assistant","content":" eat)"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.108702944Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.13083727Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.160662988Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":1204290666,"load_duration":27625564,"prompt_eval_count":338,"prompt_eval_duration":317781060,"eval_count":35,"eval_duration":409049244}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:10.72859621Z","message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:10.749391185Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.085886046Z","message":{"role":"assistant","content":" ("},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.085904582Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":917959726,"load_duration":12458670,"prompt_eval_count":338,"prompt_eval_duration":26226109,"eval_count":32,"eval_duration":578371244}
- stopcheck:
    cells: [earliest-wins stream]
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
        {"model":"scripted","created_at":"2026-12-27T11:21:28.543962461Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.543982188Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.548298945Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.557142265Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.56129049Z","message":{"role":"assistant","content":" nu-jazz"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.575497374Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.591586939Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.591603686Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.591732479Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":561912048,"load_duration":113754522,"prompt_eval_count":338,"prompt_eval_duration":199373436,"eval_count":9,"eval_duration":55513884}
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
        {"model":"scripted","created_at":"2026-12-27T11:21:28.654280094Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.688144494Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.68817208Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.708750515Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.708763318Z","message":{"role":"assistant","content":" nu-ja"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.708838607Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":86183478,"load_duration":25090679,"prompt_eval_count":338,"prompt_eval_duration":1655950,"eval_count":5,"eval_duration":32718507}
- stopcheck:
    cells: [earliest-wins stream]
    role: counter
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
        {"model":"scripted","created_at":"2026-12-27T11:21:28.81192332Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.81193811Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.816031335Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.822330174Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.826759187Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:28.828347388Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":61927188,"load_duration":30071660,"prompt_eval_count":338,"prompt_eval_duration":1452907,"eval_count":5,"eval_duration":20109350}
- stopcheck:
    cells: [earliest-wins-in-code whole]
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:28.619551238Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":556880560,"load_duration":17460218,"prompt_eval_count":338,"prompt_eval_duration":239959844,"eval_count":15,"eval_duration":287957899}'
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:28.756103554Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"done":true,"done_reason":"stop","total_duration":90321604,"load_duration":43656565,"prompt_eval_count":338,"prompt_eval_duration":1471029,"eval_count":8,"eval_duration":36750131}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: counter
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:28.980535243Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":107584355,"load_duration":7515117,"prompt_eval_count":338,"prompt_eval_duration":7215669,"eval_count":8,"eval_duration":86422283}'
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
        {"model":"scripted","created_at":"2026-12-26T08:41:11.450963397Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.483962626Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.72839681Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.741286565Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.760258609Z","message":{"role":"assistant","content":" said:ha"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.784437209Z","message":{"role":"assistant","content":"-ha-ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.784446323Z","message":{"role":"assistant","content":"ho"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.796476894Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.8201805Z","message":{"role":"assistant","content":" went"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.834386535Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:11.840010175Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":748618287,"load_duration":56859611,"prompt_eval_count":338,"prompt_eval_duration":293850294,"eval_count":11,"eval_duration":345945414}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:11.965017692Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.02442687Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.307914637Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.325348213Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.369392566Z","message":{"role":"assistant","content":" said:ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.36967491Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":515315086,"load_duration":70241937,"prompt_eval_count":338,"prompt_eval_duration":7760933,"eval_count":7,"eval_duration":376094722}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:12.310381739Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.336333601Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.338375103Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.360754735Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.37221528Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.384328895Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.402731367Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.424923569Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.45490675Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.454929797Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.455032612Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.460036598Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.807918803Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.808440978Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.808456033Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.836290153Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.836301752Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.85065216Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.86602388Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.900243758Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.900268417Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.92421924Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":1053324609,"load_duration":45176271,"prompt_eval_count":338,"prompt_eval_duration":309626386,"eval_count":22,"eval_duration":542849294}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:13.000708449Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.03091166Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185214888Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185232784Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185328952Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185342869Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185395463Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185407358Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185454611Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185466086Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185517458Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185528561Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185571356Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.185580636Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.20814383Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.225290918Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.244836703Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.260532129Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.284162729Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.30067225Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.300691641Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":352522451,"load_duration":24627454,"prompt_eval_count":338,"prompt_eval_duration":4281506,"eval_count":20,"eval_duration":263056064}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:12.808723649Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.808735455Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.812046488Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.836161972Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.836179257Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.850280006Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.865593119Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.900411964Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.900429314Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.902896848Z","message":{"role":"assistant","content":" ran"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.924047268Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.940565416Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.964132007Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:12.972229316Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":573069190,"load_duration":24850373,"prompt_eval_count":338,"prompt_eval_duration":316168258,"eval_count":14,"eval_duration":145178344}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:13.245509279Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.260804714Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.284596221Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.314239158Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.329885138Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.354646196Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.375890804Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.384336367Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.699972797Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.719669684Z","message":{"role":"assistant","content":" ran to"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.740675297Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.774386851Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:13.774402187Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":794266803,"load_duration":19915324,"prompt_eval_count":338,"prompt_eval_duration":14023157,"eval_count":14,"eval_duration":484026547}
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:14.181677406Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":875064877,"load_duration":42016220,"prompt_eval_count":338,"prompt_eval_duration":296519109,"eval_count":20,"eval_duration":475884638}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:14.633833175Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":428038287,"load_duration":38825195,"prompt_eval_count":338,"prompt_eval_duration":2500208,"eval_count":20,"eval_duration":302001007}'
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
        {"model":"scripted","created_at":"2026-12-26T08:41:14.150372916Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.150384547Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.181882913Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.181889747Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.186348721Z","message":{"role":"assistant","content":" space"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.204765289Z","message":{"role":"assistant","content":" :"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.262226077Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.288237963Z","message":{"role":"assistant","content":" has"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.28859818Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.304469174Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.321849824Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.360210196Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.360239808Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.372272749Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.420430988Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.42045257Z","message":{"role":"assistant","content":" ends"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.458800467Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.458857092Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.473700732Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.496630791Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.546503409Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":746451342,"load_duration":54354093,"prompt_eval_count":338,"prompt_eval_duration":248985761,"eval_count":21,"eval_duration":362661028}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:14.63368593Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.648005843Z","message":{"role":"assistant","content":" opens with"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.671609659Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.671619341Z","message":{"role":"assistant","content":" space :"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:14.69973314Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.092307796Z","message":{"role":"assistant","content":" has "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.107997553Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.137980358Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.167987236Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.189433834Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.213189353Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.223892675Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.284306489Z","message":{"role":"assistant","content":" ends with"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.284325162Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.286144942Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.304115182Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:15.351967235Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":792015042,"load_duration":40525250,"prompt_eval_count":338,"prompt_eval_duration":1682426,"eval_count":21,"eval_duration":628662622}
- stopcheck:
    cells: [opening-match whole, odd-stops whole, blank-line whole, five-stops whole]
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:15.366041197Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":697878031,"load_duration":16824367,"prompt_eval_count":338,"prompt_eval_duration":385368473,"eval_count":18,"eval_duration":250982593}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:15.48548728Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":107938906,"load_duration":64588720,"prompt_eval_count":338,"prompt_eval_duration":1475714,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:16.004350736Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":590281209,"load_duration":28970150,"prompt_eval_count":338,"prompt_eval_duration":14049328,"eval_count":10,"eval_duration":412526561}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:16.048151361Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"},"done":true,"done_reason":"stop","total_duration":635916060,"load_duration":47256430,"prompt_eval_count":338,"prompt_eval_duration":326882820,"eval_count":12,"eval_duration":143908761}'
- stopcheck:
    cells: [string-for-list whole, string-for-list whole bare-string]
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:30.027558833Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":398448093,"load_duration":50483714,"prompt_eval_count":338,"prompt_eval_duration":139578395,"eval_count":18,"eval_duration":48702007}'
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
    cells: [string-for-list whole unstreamed]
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
        {"model":"scripted","created_at":"2026-12-27T11:21:54.244738996Z","message":{"role":"assistant","content":"Do"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.248952942Z","message":{"role":"assistant","content":" Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.253857438Z","message":{"role":"assistant","content":" Enter,"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.267615447Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.267635942Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.267707224Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.267715528Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.275753695Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.275779126Z","message":{"role":"assistant","content":" open,EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.275872109Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.275883468Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.27961523Z","message":{"role":"assistant","content":" it;null"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.28131296Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.283249673Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.29146727Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.291972184Z","message":{"role":"assistant","content":"more"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.295522795Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:54.295740831Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":293661223,"load_duration":101213776,"prompt_eval_count":338,"prompt_eval_duration":136254646,"eval_count":18,"eval_duration":41755385}
- stopcheck:
    cells: [string-for-list whole unstreamed]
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
    cells: [string-for-list whole bare-string]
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:59.123908413Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":56387179,"load_duration":4023932,"prompt_eval_count":338,"prompt_eval_duration":1227092,"eval_count":10,"eval_duration":24158380}'
- stopcheck:
    cells: [string-for-list whole split-match]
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:59.476955205Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":269415695,"load_duration":9231315,"prompt_eval_count":338,"prompt_eval_duration":160196563,"eval_count":17,"eval_duration":71116985}'
- stopcheck:
    cells: [string-for-list whole split-match]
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
    cells: [string-for-list whole inside-token]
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:22:04.242005795Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":311369453,"load_duration":51176122,"prompt_eval_count":338,"prompt_eval_duration":174388425,"eval_count":19,"eval_duration":42777708}'
- stopcheck:
    cells: [string-for-list whole inside-token]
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
    cells: [string-for-list whole other-tokens]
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:22:10.328825537Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":330074923,"load_duration":86147446,"prompt_eval_count":338,"prompt_eval_duration":174151013,"eval_count":20,"eval_duration":62013880}'
- stopcheck:
    cells: [string-for-list whole other-tokens]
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:16.404599135Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"},"done":true,"done_reason":"stop","total_duration":280653081,"load_duration":73030776,"prompt_eval_count":338,"prompt_eval_duration":1424297,"eval_count":15,"eval_duration":166506375}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:16.588314122Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt "},"done":true,"done_reason":"stop","total_duration":150275743,"load_duration":30087204,"prompt_eval_count":338,"prompt_eval_duration":1485150,"eval_count":8,"eval_duration":80354172}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:17.069802361Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":453828449,"load_duration":68184177,"prompt_eval_count":338,"prompt_eval_duration":317715164,"eval_count":9,"eval_duration":52022043}'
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:17.149669081Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":74996827,"load_duration":9853829,"prompt_eval_count":338,"prompt_eval_duration":3976019,"eval_count":9,"eval_duration":32640051}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream]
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
        {"model":"scripted","created_at":"2026-12-26T08:41:17.232547766Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.233089273Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.250403811Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.250790051Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.25686418Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.27345941Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.27349894Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.280784723Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.300281567Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.300298551Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":136364413,"load_duration":39902607,"prompt_eval_count":338,"prompt_eval_duration":21403001,"eval_count":9,"eval_duration":23494598}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:17.362071323Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.36208974Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.380139448Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.380217266Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.380383957Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.382765215Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.404174471Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.404189671Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.404255239Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.404262067Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":100402127,"load_duration":23437042,"prompt_eval_count":338,"prompt_eval_duration":1074621,"eval_count":9,"eval_duration":36686226}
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
      string: '{"model":"scripted","created_at":"2026-12-26T08:41:17.610598161Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":176270856,"load_duration":52251932,"prompt_eval_count":338,"prompt_eval_duration":1131713,"eval_count":9,"eval_duration":40940219}'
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
        {"model":"scripted","created_at":"2026-12-26T08:41:17.675415869Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.697439387Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.718188554Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.733711409Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.737904738Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.749410551Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.749421694Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":132224402,"load_duration":19313626,"prompt_eval_count":338,"prompt_eval_duration":15359553,"eval_count":9,"eval_duration":70370458}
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
        {"model":"scripted","created_at":"2026-12-26T08:41:17.796773336Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.809719765Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.82413585Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.837114807Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.852211521Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.855940548Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-26T08:41:17.855973099Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":98134923,"load_duration":18586723,"prompt_eval_count":338,"prompt_eval_duration":8147452,"eval_count":9,"eval_duration":44804888}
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:29.412436833Z","message":{"role":"assistant","content":"She gave me a thick book and then she left"},"done":true,"done_reason":"stop","total_duration":540845448,"load_duration":93292703,"prompt_eval_count":338,"prompt_eval_duration":180127178,"eval_count":11,"eval_duration":208480928}'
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
      string: '{"model":"scripted","created_at":"2026-12-27T11:21:29.523562024Z","message":{"role":"assistant","content":"She gave me a thick b"},"done":true,"done_reason":"stop","total_duration":70593467,"load_duration":20620714,"prompt_eval_count":338,"prompt_eval_duration":8708333,"eval_count":6,"eval_duration":20800074}'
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
        {"model":"scripted","created_at":"2026-12-27T11:21:29.343276225Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.363714119Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.363728374Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.364361317Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.382914931Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.382926105Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.384552502Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.396231877Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.411781708Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.411800982Z","message":{"role":"assistant","content":" 1112"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.417573406Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.417587768Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.425609098Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.435807786Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.437466188Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.443664348Z","message":{"role":"assistant","content":" hall"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.444644861Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":402929979,"load_duration":18407770,"prompt_eval_count":338,"prompt_eval_duration":163075959,"eval_count":17,"eval_duration":98697451}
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
        {"model":"scripted","created_at":"2026-12-27T11:21:29.512790416Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.523945869Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.523973588Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.532698063Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.543770861Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.543794336Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.545407926Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.549207236Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.559511682Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.559817532Z","message":{"role":"assistant","content":" 1"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.560197687Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":101879705,"load_duration":14359722,"prompt_eval_count":338,"prompt_eval_duration":7493365,"eval_count":10,"eval_duration":43928896}
- stopcheck:
    cells: [tokens-at-limit stream]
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
        {"model":"scripted","created_at":"2026-12-27T11:21:29.825994283Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.833559451Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.976089589Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.977650158Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.98575653Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:29.991433154Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.00105909Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.004696079Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.015887787Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.015900642Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":412986976,"load_duration":16640958,"prompt_eval_count":338,"prompt_eval_duration":203550974,"eval_count":9,"eval_duration":182697619}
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
        {"model":"scripted","created_at":"2026-12-27T11:21:30.144005955Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.14402146Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.144620624Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.163691413Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.163712817Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.163815672Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.187621623Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.19238306Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.203819895Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-27T11:21:30.203833533Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":107488237,"load_duration":15844290,"prompt_eval_count":338,"prompt_eval_duration":11104025,"eval_count":9,"eval_duration":61984197}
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
      string: '{"model":"scripted","created_at":"2026-12-30T04:30:48.022174235Z","message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river"},"done":true,"done_reason":"stop","total_duration":35467803,"load_duration":2895953,"prompt_eval_count":338,"prompt_eval_duration":24264246,"eval_count":16,"eval_duration":6780377}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T04:30:48.032787464Z","message":{"role":"assistant","content":"We walk past the old mill and then we "},"done":true,"done_reason":"stop","total_duration":7945876,"load_duration":2146667,"prompt_eval_count":338,"prompt_eval_duration":950563,"eval_count":10,"eval_duration":3372857}'
