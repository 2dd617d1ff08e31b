# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: mistral-rs, protocol: stdio, model: scripted, version: 0.9.5, scripted: true, recorded_at: '2026-12-31T05:06:08Z', release: 4}
  exchanges: 95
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
    not-rewritten whole:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
    not-rewritten stream:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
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
      known: [fail, '', stop-ignored]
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
    earliest-of-three stream:
      fingerprint: 06203a598df5
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      known: [fail, '', stop-ignored]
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
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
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
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
    markers-then-null stream:
      fingerprint: 61d861843237
      recording: 0
      way: scripted
      stops:
      - ['112', 'null']
    space-in-code whole:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      known: [fail, '', stop-ignored]
    space-in-code whole 0 unstreamed:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      varies: {cell: space-in-code whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"space-in-code","emits":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","stop":["v","112","345","id"],"variants":{"kept":{"text":"Run these:\n```\necho 11012 or 3445 and then ","finish":"stop_sequence"},"dropped":{"text":"Run these:\n```\necho 11012 or 3445 and then","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-in-code whole 0 many-stops:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', id]
      varies: {cell: space-in-code whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"space-in-code","emits":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","stop":["v","112","id"],"variants":{"kept":{"text":"Run these:\n```\necho 11012 or 3445 and then ","finish":"stop_sequence"},"dropped":{"text":"Run these:\n```\necho 11012 or 3445 and then","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-in-code whole 0 list-order:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [id, '345', '112', v]
      varies: {cell: space-in-code whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"space-in-code","emits":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","stop":["id","345","112","v"],"variants":{"kept":{"text":"Run these:\n```\necho 11012 or 3445 and then ","finish":"stop_sequence"},"dropped":{"text":"Run these:\n```\necho 11012 or 3445 and then","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-in-code whole 0 list-order 0 counter-test:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      varies: {cell: space-in-code whole 0 list-order, attempt: 0, code: counter-test, mode: whole}
    space-in-code whole 0 several-stops:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v]
      varies: {cell: space-in-code whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"space-in-code","emits":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","stop":["v"],"variants":{"kept":{"text":"Run these:\n```\necho 11012 or 3445 and then ","finish":"stop_sequence"},"dropped":{"text":"Run these:\n```\necho 11012 or 3445 and then","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-in-code whole 0 inside-token:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      varies: {cell: space-in-code whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"space-in-code","emits":[{"bytes":"52756e"},{"bytes":"2074686573653a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"6563686f"},{"bytes":"203131303132"},{"bytes":"206f72"},{"bytes":"2033343435"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20"},{"bytes":"76"},{"bytes":"69766964"},{"bytes":"20726564"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["v","112","345","id"],"variants":{"kept":{"text":"Run these:\n```\necho 11012 or 3445 and then ","finish":"stop_sequence"},"dropped":{"text":"Run these:\n```\necho 11012 or 3445 and then","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-in-code whole 0 other-tokens:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      varies: {cell: space-in-code whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"space-in-code","emits":[{"bytes":"52756e"},{"bytes":"2074686573653a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"6563686f"},{"bytes":"203131303132"},{"bytes":"206f72"},{"bytes":"2033343435"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20"},{"bytes":"76"},{"bytes":"69766964"},{"bytes":"20726564"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["v","112","345","id"],"variants":{"kept":{"text":"Run these:\n```\necho 11012 or 3445 and then ","finish":"stop_sequence"},"dropped":{"text":"Run these:\n```\necho 11012 or 3445 and then","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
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
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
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
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
    empty-stream stream:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
    fifth-is-blank stream:
      fingerprint: 38dbffda693b
      recording: 0
      way: scripted
      stops:
      - ["Co\0x", S2, S3, S4, ' ']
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
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
    tokens-unstreamed whole:
      fingerprint: cb483f595977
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
    empty-reply whole:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [pass, '']
interactions:
- stopcheck:
    cells: [near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["746865", "20656e64", "206f66", "2069742c", "207468656e", "20317835", "206174", "20746865", "2063616665", "20616e64", "20454e454e44494e", "47", "20686572652c", "20454e44494e47", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "the"}
        {"delta": " end"}
        {"delta": " of"}
        {"delta": " it,"}
        {"delta": " then"}
        {"delta": " 1x5"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " cafe"}
        {"delta": " and"}
        {"delta": " ENENDIN"}
        {"delta": "G"}
        {"delta": " here,"}
        {"delta": " ENDING"}
        {"delta": " again"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "stream": true, "tokens": ["746865", "20656e64", "206f66", "2069742c", "207468656e", "20317835", "206174", "20746865", "2063616665", "20616e64", "20454e454e44494e", "47", "20686572652c", "20454e44494e47", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "the"}
        {"delta": " end"}
        {"delta": " of"}
        {"delta": " it,"}
        {"delta": " then"}
        {"delta": " 1x5"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " cafe"}
        {"delta": " and"}
        {"delta": " EN"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["546865", "20416e73776572", "206973", "206e6f2c", "20416e73776572", "206e6f2c", "20616e737765723a", "206d61796265", "20736f2c", "2066696e616c416e", "737765723a", "20796573", "206974", "206973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}
        {"finish": "stop"}
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "stream": false, "tokens": ["546865", "20416e73776572", "206973", "206e6f2c", "20416e73776572", "206e6f2c", "20616e737765723a", "206d61796265", "20736f2c", "2066696e616c416e", "737765723a", "20796573", "206974", "206973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The Answer is no, Answer no, answer: maybe so, final"}
        {"finish": "stop"}
- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["746865454e44", "20616e64", "2053544f50532c", "2061", "20557365723a", "2077697468", "2074776f", "20776f726473", "0a", "2a2a557365723a", "2a2a", "206e6f74", "207965742c", "0a", "557365723a", "20796573", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "theEND"}
        {"delta": " and"}
        {"delta": " STOPS,"}
        {"delta": " a"}
        {"delta": " User:"}
        {"delta": " with"}
        {"delta": " two"}
        {"delta": " words"}
        {"delta": "\n"}
        {"delta": "**User:"}
        {"delta": "**"}
        {"delta": " not"}
        {"delta": " yet,"}
        {"delta": "\n"}
        {"delta": "User:"}
        {"delta": " yes"}
        {"delta": " and"}
        {"delta": " more"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "stream": true, "tokens": ["746865454e44", "20616e64", "2053544f50532c", "2061", "20557365723a", "2077697468", "2074776f", "20776f726473", "0a", "2a2a557365723a", "2a2a", "206e6f74", "207965742c", "0a", "557365723a", "20796573", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "theEND"}
        {"delta": " and"}
        {"delta": " STOPS,"}
        {"delta": " a"}
        {"delta": " User:"}
        {"delta": " with"}
        {"delta": " "}
        {"delta": "two words"}
        {"delta": "\n**User:"}
        {"delta": "**"}
        {"delta": " no"}
        {"delta": "t yet,"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["5765", "206f70656e", "20746865", "2066696c65", "2033343435", "206174", "20746865", "20636166c3a92c", "20222261", "20622222", "20616e64", "20616c6c2e", "0a", "0a", "48756d616e3a", "20747970653a2222", "22612c", "20433a5c6e657725", "3230c3a926616d70", "3b3c7b7b787d7d", "3e", "206f66", "20746865", "20646179", "20616e64", "206f66", "20746865", "206e69676874", "2074686174", "20636f6d6573", "206166746572", "206974222222", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20\u00e9&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}
        {"finish": "stop"}
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}], "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "stream": false, "tokens": ["5765", "206f70656e", "20746865", "2066696c65", "2033343435", "206174", "20746865", "20636166c3a92c", "20222261", "20622222", "20616e64", "20616c6c2e", "0a", "0a", "48756d616e3a", "20747970653a2222", "22612c", "20433a5c6e657725", "3230c3a926616d70", "3b3c7b7b787d7d", "3e", "206f66", "20746865", "20646179", "20616e64", "206f66", "20746865", "206e69676874", "2074686174", "20636f6d6573", "206166746572", "206974222222", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\""}
        {"finish": "stop"}
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["5765", "206f70656e", "20746865", "2066696c65", "2033343435", "206174", "20746865", "20636166c3a92c", "20222261", "20622222", "20616e64", "20616c6c2e", "0a", "0a", "48756d616e3a", "20747970653a2222", "22612c", "20433a5c6e657725", "3230c3a926616d70", "3b3c7b7b787d7d", "3e", "206f66", "20746865", "20646179", "20616e64", "206f66", "20746865", "206e69676874", "2074686174", "20636f6d6573", "206166746572", "206974222222", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "We"}
        {"delta": " open"}
        {"delta": " the"}
        {"delta": " file"}
        {"delta": " 3445"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " caf\u00e9,"}
        {"delta": " \"\"a"}
        {"delta": " b\"\""}
        {"delta": " and"}
        {"delta": " all."}
        {"delta": "\n"}
        {"delta": "\n"}
        {"delta": "Human:"}
        {"delta": " type:\"\""}
        {"delta": "\"a,"}
        {"delta": " C:\\new%"}
        {"delta": "20\u00e9&amp"}
        {"delta": ";<{{x}}"}
        {"delta": ">"}
        {"delta": " of"}
        {"delta": " the"}
        {"delta": " day"}
        {"delta": " and"}
        {"delta": " of"}
        {"delta": " the"}
        {"delta": " night"}
        {"delta": " that"}
        {"delta": " comes"}
        {"delta": " after"}
        {"delta": " it\"\"\""}
        {"delta": " and"}
        {"delta": " more"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}], "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "stream": true, "tokens": ["5765", "206f70656e", "20746865", "2066696c65", "2033343435", "206174", "20746865", "20636166c3a92c", "20222261", "20622222", "20616e64", "20616c6c2e", "0a", "0a", "48756d616e3a", "20747970653a2222", "22612c", "20433a5c6e657725", "3230c3a926616d70", "3b3c7b7b787d7d", "3e", "206f66", "20746865", "20646179", "20616e64", "206f66", "20746865", "206e69676874", "2074686174", "20636f6d6573", "206166746572", "206974222222", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "We open the file 3445"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " caf\u00e9,"}
        {"delta": " "}
        {"delta": "\"\"a b"}
        {"delta": "\"\" and"}
        {"delta": " all."}
        {"delta": "\n"}
        {"delta": "\n"}
        {"delta": "Human:"}
        {"delta": " type:"}
        {"delta": "\""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["546f6d", "2026", "204a65727279", "207265616368", "20746865", "20454e44", "0a", "6f66", "20746865", "2070617468", "20433a5c6e6577", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Tom"}
        {"delta": " &"}
        {"delta": " Jerry"}
        {"delta": " reach"}
        {"delta": " the"}
        {"delta": " END"}
        {"delta": "\n"}
        {"delta": "of"}
        {"delta": " the"}
        {"delta": " path"}
        {"delta": " C:\\new"}
        {"delta": " and"}
        {"delta": " more"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "stream": true, "tokens": ["546f6d", "2026", "204a65727279", "207265616368", "20746865", "20454e44", "0a", "6f66", "20746865", "2070617468", "20433a5c6e6577", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Tom"}
        {"delta": " "}
        {"delta": "& Jerry"}
        {"delta": " reach"}
        {"delta": " the"}
        {"delta": " END"}
        {"delta": "\n"}
        {"delta": "of"}
        {"delta": " the"}
        {"delta": " path"}
        {"delta": " C:"}
        {"finish": "stop"}
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["557365", "2074686973", "206f72", "2074686174", "206f6e65", "20686572653a", "20783c62", "2069643d227b7b78", "7d7d223e2679", "20616e64", "207468656e", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}
        {"finish": "stop"}
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "stream": false, "tokens": ["557365", "2074686973", "206f72", "2074686174", "206f6e65", "20686572653a", "20783c62", "2069643d227b7b78", "7d7d223e2679", "20616e64", "207468656e", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Use this or that one here: x"}
        {"finish": "stop"}
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["4772c3bcc39f652c", "20636166c3a9", "20f09f8c8a", "20e38193e3828ce381a7e7b582e7b582e4ba86e381a7", "e38199", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Gr\u00fc\u00dfe,"}
        {"delta": " caf\u00e9"}
        {"delta": " \ud83c\udf0a"}
        {"delta": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}
        {"delta": "\u3059"}
        {"delta": " and"}
        {"delta": " more"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: "{\"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}], \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"stream\": true, \"tokens\": [\"4772c3bcc39f652c\", \"20636166c3a9\", \"20f09f8c8a\", \"20e38193e3828ce381a7e7b582e7b582e4ba86e381a7\", \"e38199\", \"20616e64\", \"206d6f7265\"]}"
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Gr\u00fc\u00dfe,"}
        {"delta": " caf\u00e9"}
        {"delta": " \ud83c\udf0a"}
        {"delta": " \u3053\u308c\u3067\u7d42"}
        {"finish": "stop"}
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["546865", "20454e44", "206f66", "20746865", "20646179", "20696e", "20e697a5e69cac", "20f09f8c8a", "206973", "2061", "20636166c3a9", "20f09f8c8a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf\u00e9 \ud83c\udf0a"}
        {"finish": "stop"}
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: "{\"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}], \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"stream\": false, \"tokens\": [\"546865\", \"20454e44\", \"206f66\", \"20746865\", \"20646179\", \"20696e\", \"20e697a5e69cac\", \"20f09f8c8a\", \"206973\", \"2061\", \"20636166c3a9\", \"20f09f8c8a\"]}"
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf"}
        {"finish": "stop"}
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["4669727374", "2028746865", "20717569636b", "2062726f776e", "20666f78", "206a756d7073", "206f766572", "20746865", "206c617a79", "20646f67", "20616e64", "207468656e", "2072756e73", "20686f6d65", "20746f", "20626564292c", "207365636f6e64", "2028746865", "20717569636b", "2062726f776e", "20666f78", "206a756d7073", "206f766572", "20746865", "206c617a79", "20646f67", "20616e64", "207468656e", "2072756e73", "20686f6d65", "20746f", "2065617429", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "First"}
        {"delta": " (the"}
        {"delta": " quick"}
        {"delta": " brown"}
        {"delta": " fox"}
        {"delta": " jumps"}
        {"delta": " over"}
        {"delta": " the"}
        {"delta": " lazy"}
        {"delta": " dog"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " runs"}
        {"delta": " home"}
        {"delta": " to"}
        {"delta": " bed),"}
        {"delta": " second"}
        {"delta": " (the"}
        {"delta": " quick"}
        {"delta": " brown"}
        {"delta": " fox"}
        {"delta": " jumps"}
        {"delta": " over"}
        {"delta": " the"}
        {"delta": " lazy"}
        {"delta": " dog"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " runs"}
        {"delta": " home"}
        {"delta": " to"}
        {"delta": " eat)"}
        {"delta": " and"}
        {"delta": " more"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}], "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "stream": true, "tokens": ["4669727374", "2028746865", "20717569636b", "2062726f776e", "20666f78", "206a756d7073", "206f766572", "20746865", "206c617a79", "20646f67", "20616e64", "207468656e", "2072756e73", "20686f6d65", "20746f", "20626564292c", "207365636f6e64", "2028746865", "20717569636b", "2062726f776e", "20666f78", "206a756d7073", "206f766572", "20746865", "206c617a79", "20646f67", "20616e64", "207468656e", "2072756e73", "20686f6d65", "20746f", "2065617429", "20616e64", "206d6f7265"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Firs"}
        {"delta": "t ("}
        {"delta": "the quick brown fox jumps over the lazy dog and then runs home to bed),"}
        {"delta": " second"}
        {"delta": " ("}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream, earliest-wins stream 0 list-order, earliest-wins stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d6a617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-jazz"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " rests"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["z", "j"], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d6a617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-ja"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d6a617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The band opens with: nu-jazz and then rests"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["z", "j"], "max_tokens": 64, "stream": false, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d6a617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The band opens with: nu-ja"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 streamed 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["j", "z"], "max_tokens": 64, "stream": false, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d6a617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The band opens with: nu-ja"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["j", "z"], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d6a617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-ja"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["j"], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d6a617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-jazz"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " rests"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 inside-token, earliest-wins stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d", "6a", "617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-"}
        {"delta": "j"}
        {"delta": "azz"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " rests"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["z", "j"], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d", "6a", "617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["z", "j"], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d", "6a", "617a7a", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d43614646", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-CaFF"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " rests"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["F", "C"], "max_tokens": 64, "stream": true, "tokens": ["546865", "2062616e64", "206f70656e73", "20776974683a", "206e752d43614646", "20616e64", "207468656e", "207265737473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " band"}
        {"delta": " opens"}
        {"delta": " with:"}
        {"delta": " nu-"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["546865", "2067616d65", "206f70656e73", "2077697468", "2061", "20736f6e67", "2074686174", "20746865", "206f776e657273", "2077726f7465", "20666f72", "207468656972", "206669727374", "20736f6e2c", "20616e64", "207468657265", "206973", "2061", "20626967", "2070757a7a6c65", "206174", "20746865", "20656e64"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " game"}
        {"delta": " opens"}
        {"delta": " with"}
        {"delta": " a"}
        {"delta": " song"}
        {"delta": " that"}
        {"delta": " the"}
        {"delta": " owners"}
        {"delta": " wrote"}
        {"delta": " for"}
        {"delta": " their"}
        {"delta": " first"}
        {"delta": " son,"}
        {"delta": " and"}
        {"delta": " there"}
        {"delta": " is"}
        {"delta": " a"}
        {"delta": " big"}
        {"delta": " puzzle"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " end"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "stream": true, "tokens": ["546865", "2067616d65", "206f70656e73", "2077697468", "2061", "20736f6e67", "2074686174", "20746865", "206f776e657273", "2077726f7465", "20666f72", "207468656972", "206669727374", "20736f6e2c", "20616e64", "207468657265", "206973", "2061", "20626967", "2070757a7a6c65", "206174", "20746865", "20656e64"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " "}
        {"delta": "game opens with a song that the owners wrote for their first son, and"}
        {"delta": " there"}
        {"delta": " is"}
        {"delta": " a"}
        {"delta": " bi"}
        {"delta": "g pu"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole, earliest-wins-in-code whole 0 list-order, earliest-wins-in-code whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "20657175616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["al", "quiz", "q"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "20657175616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run this:\n```\nprint(\"not equ"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "20657175616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run"}
        {"delta": " this:"}
        {"delta": "\n"}
        {"delta": "```"}
        {"delta": "\n"}
        {"delta": "print(\""}
        {"delta": "not"}
        {"delta": " equal\")"}
        {"delta": "\n"}
        {"delta": "```"}
        {"delta": "\n"}
        {"delta": "That"}
        {"delta": " is"}
        {"delta": " it"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["al", "quiz", "q"], "max_tokens": 64, "stream": true, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "20657175616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run"}
        {"delta": " this:"}
        {"delta": "\n"}
        {"delta": "```"}
        {"delta": "\n"}
        {"delta": "print(\""}
        {"delta": "not"}
        {"delta": " equ"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["q", "quiz", "al"], "max_tokens": 64, "stream": true, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "20657175616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run"}
        {"delta": " this:"}
        {"delta": "\n"}
        {"delta": "```"}
        {"delta": "\n"}
        {"delta": "print(\""}
        {"delta": "not"}
        {"delta": " equ"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["q", "quiz", "al"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "20657175616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run this:\n```\nprint(\"not equ"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["q"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "20657175616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token, earliest-wins-in-code whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "2065", "71", "75616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["al", "quiz", "q"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "2065", "71", "75616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run this:\n```\nprint(\"not e"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["al", "quiz", "q"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "20746869733a", "0a", "606060", "0a", "7072696e742822", "6e6f74", "2065", "71", "75616c2229", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run this:\n```\nprint(\"not e"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["52476e", "20746843733a", "0a", "606060", "0a", "7072436e742822", "6e6f74", "2065464742442229", "0a", "606060", "0a", "54684274", "204373", "204374"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "RGn thCs:\n```\nprCnt(\"not eFGBD\")\n```\nThBt Cs Ct"}
        {"finish": "stop"}
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["BD", "FGCJ", "F"], "max_tokens": 64, "stream": false, "tokens": ["52476e", "20746843733a", "0a", "606060", "0a", "7072436e742822", "6e6f74", "2065464742442229", "0a", "606060", "0a", "54684274", "204373", "204374"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "RGn thCs:\n```\nprCnt(\"not e"}
        {"finish": "stop"}
- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["54686579", "20616c6c", "206c617567686564", "20616e64", "20736169643a6861", "2d68612d68612d", "686f", "20616e64", "2077656e74", "20686f6d65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "They"}
        {"delta": " all"}
        {"delta": " laughed"}
        {"delta": " and"}
        {"delta": " said:ha"}
        {"delta": "-ha-ha-"}
        {"delta": "ho"}
        {"delta": " and"}
        {"delta": " went"}
        {"delta": " home"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "stream": true, "tokens": ["54686579", "20616c6c", "206c617567686564", "20616e64", "20736169643a6861", "2d68612d68612d", "686f", "20616e64", "2077656e74", "20686f6d65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "They"}
        {"delta": " all"}
        {"delta": " laughed"}
        {"delta": " and"}
        {"delta": " said:"}
        {"delta": "ha-"}
        {"finish": "stop"}
- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["536865", "2067617665", "206d65", "2061", "20746869636b", "20626f6f6b", "20616e64", "207468656e", "20736865", "206c656674"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "She gave me a thick book and then she left"}
        {"finish": "stop"}
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["o"], "max_tokens": 64, "stream": false, "tokens": ["536865", "2067617665", "206d65", "2061", "20746869636b", "20626f6f6b", "20616e64", "207468656e", "20736865", "206c656674"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "She gave me a thick b"}
        {"finish": "stop"}
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["4e6f74", "20726f6f6d", "203132", "206f72", "2031313032", "206f72", "203131303132", "20627574", "20726f6f6d", "2031313132", "206174", "20746865", "20656e64", "206f66", "20746865", "2068616c6c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Not"}
        {"delta": " room"}
        {"delta": " 12"}
        {"delta": " or"}
        {"delta": " 1102"}
        {"delta": " or"}
        {"delta": " 11012"}
        {"delta": " but"}
        {"delta": " room"}
        {"delta": " 1112"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " end"}
        {"delta": " of"}
        {"delta": " the"}
        {"delta": " hall"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["112"], "max_tokens": 64, "stream": true, "tokens": ["4e6f74", "20726f6f6d", "203132", "206f72", "2031313032", "206f72", "203131303132", "20627574", "20726f6f6d", "2031313132", "206174", "20746865", "20656e64", "206f66", "20746865", "2068616c6c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Not"}
        {"delta": " room"}
        {"delta": " 12"}
        {"delta": " or"}
        {"delta": " 1102"}
        {"delta": " or"}
        {"delta": " 11012"}
        {"delta": " but"}
        {"delta": " room"}
        {"delta": " 1"}
        {"finish": "stop"}
- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["546865", "206c6f67", "2073617973", "20646174613a", "205b444f4e455d", "20616e64", "20676f6573", "206f6e2e", "0a", "0a", "48756d616e3a", "2068692c", "20557365723a", "2068692c", "20232323", "204f627365727661", "74696f6e3a", "207468656e", "207765", "20454e44", "2074686973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " log"}
        {"delta": " says"}
        {"delta": " data:"}
        {"delta": " [DONE]"}
        {"delta": " and"}
        {"delta": " goes"}
        {"delta": " on."}
        {"delta": "\n"}
        {"delta": "\n"}
        {"delta": "Human:"}
        {"delta": " hi,"}
        {"delta": " User:"}
        {"delta": " hi,"}
        {"delta": " ###"}
        {"delta": " Observa"}
        {"delta": "tion:"}
        {"delta": " then"}
        {"delta": " we"}
        {"delta": " END"}
        {"delta": " this"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true, "tokens": ["546865", "206c6f67", "2073617973", "20646174613a", "205b444f4e455d", "20616e64", "20676f6573", "206f6e2e", "0a", "0a", "48756d616e3a", "2068692c", "20557365723a", "2068692c", "20232323", "204f627365727661", "74696f6e3a", "207468656e", "207765", "20454e44", "2074686973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " log"}
        {"delta": " says"}
        {"delta": " data:"}
        {"delta": " [DONE]"}
        {"delta": " and"}
        {"delta": " goes"}
        {"delta": " on."}
        {"delta": "\n"}
        {"delta": "\n"}
        {"delta": "Human:"}
        {"delta": " hi,"}
        {"delta": " User:"}
        {"delta": " hi,"}
        {"delta": " ###"}
        {"delta": " Observa"}
        {"delta": "tion:"}
        {"delta": " then"}
        {"delta": " we"}
        {"delta": " "}
        {"finish": "stop"}
- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["546865", "206c6f67", "2073617973", "20646174613a", "205b444f4e455d", "20696e", "20726f6f6d", "2031322c", "2031313032", "206f72", "2031313031322e", "0a", "0a", "48756d616e3a", "2068692c", "20557365723a", "2068692c", "20232323", "204f627365727661", "74696f6e3a", "206974", "206973", "206e756c6c", "2074686973", "2074696d65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " log"}
        {"delta": " says"}
        {"delta": " data:"}
        {"delta": " [DONE]"}
        {"delta": " in"}
        {"delta": " room"}
        {"delta": " 12,"}
        {"delta": " 1102"}
        {"delta": " or"}
        {"delta": " 11012."}
        {"delta": "\n"}
        {"delta": "\n"}
        {"delta": "Human:"}
        {"delta": " hi,"}
        {"delta": " User:"}
        {"delta": " hi,"}
        {"delta": " ###"}
        {"delta": " Observa"}
        {"delta": "tion:"}
        {"delta": " it"}
        {"delta": " is"}
        {"delta": " null"}
        {"delta": " this"}
        {"delta": " time"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["112", "null"], "max_tokens": 64, "stream": true, "tokens": ["546865", "206c6f67", "2073617973", "20646174613a", "205b444f4e455d", "20696e", "20726f6f6d", "2031322c", "2031313032", "206f72", "2031313031322e", "0a", "0a", "48756d616e3a", "2068692c", "20557365723a", "2068692c", "20232323", "204f627365727661", "74696f6e3a", "206974", "206973", "206e756c6c", "2074686973", "2074696d65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The"}
        {"delta": " log"}
        {"delta": " says"}
        {"delta": " data:"}
        {"delta": " [DONE]"}
        {"delta": " i"}
        {"delta": "n room"}
        {"delta": " 12,"}
        {"delta": " 1102"}
        {"delta": " or"}
        {"delta": " 11012."}
        {"delta": "\n"}
        {"delta": "\n"}
        {"delta": "Human:"}
        {"delta": " hi,"}
        {"delta": " User:"}
        {"delta": " hi,"}
        {"delta": " ###"}
        {"delta": " Observa"}
        {"delta": "tion:"}
        {"delta": " it"}
        {"delta": " is"}
        {"delta": " "}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole, space-in-code whole 0 many-stops, space-in-code whole 0 list-order, space-in-code whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["v", "112", "345", "id"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then viv"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run"}
        {"delta": " these:"}
        {"delta": "\n"}
        {"delta": "```"}
        {"delta": "\n"}
        {"delta": "echo"}
        {"delta": " 11012"}
        {"delta": " or"}
        {"delta": " 3445"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " vivid"}
        {"delta": " red"}
        {"delta": "\n"}
        {"delta": "```"}
        {"delta": "\n"}
        {"delta": "That"}
        {"delta": " is"}
        {"delta": " it"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["v", "112", "345", "id"], "max_tokens": 64, "stream": true, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run"}
        {"delta": " these:"}
        {"delta": "\n"}
        {"delta": "```"}
        {"delta": "\n"}
        {"delta": "echo"}
        {"delta": " 11012"}
        {"delta": " or"}
        {"delta": " 3445"}
        {"delta": " and"}
        {"delta": " then"}
        {"delta": " viv"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["v", "112", "id"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then viv"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["id", "345", "112", "v"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then viv"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 list-order 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["v", "112", "345", "id"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then viv"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["v"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "207669766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 inside-token, space-in-code whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgr6cezezobncccccccccccccccccccccccccccroymypjawua7cebymynpvcccccccccccccccccccccccccccdtrar65kw5lzsnurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hti7rusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvkjbg333ylu333333333333333333333333333avayaeuqtxn3gmwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "20", "76", "69766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgr6cezezobncccccccccccccccccccccccccccroymypjawua7cebymynpvcccccccccccccccccccccccccccdtrar65kw5lzsnurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hti7rusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvkjbg333ylu333333333333333333333333333avayaeuqtxn3gmwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["v", "112", "345", "id"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "20", "76", "69766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then "}
        {"finish": "stop"}
- stopcheck:
    cells: [space-in-code whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rfzezivxmwgr6cezezobncccccccccccccccccccccccccccroymypjawua7cebymynpvcccccccccccccccccccccccccccdtrar65kw5lzsnurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hti7rusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvkjbg333ylu333333333333333333333333333avayaeuqtxn3gmwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["v", "112", "345", "id"], "max_tokens": 64, "stream": false, "tokens": ["52756e", "2074686573653a", "0a", "606060", "0a", "6563686f", "203131303132", "206f72", "2033343435", "20616e64", "207468656e", "20", "76", "69766964", "20726564", "0a", "606060", "0a", "54686174", "206973", "206974"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Run these:\n```\necho 11012 or 3445 and then "}
        {"finish": "stop"}
- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["416c21", "20416c616e", "20616e64", "20416c6c79", "206d6574", "206174", "20746865", "20454e5452592c", "207468656e", "2072616e", "20746f", "20746865", "20454e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Al!"}
        {"delta": " Alan"}
        {"delta": " and"}
        {"delta": " Ally"}
        {"delta": " met"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " ENTRY,"}
        {"delta": " then"}
        {"delta": " ran"}
        {"delta": " to"}
        {"delta": " the"}
        {"delta": " EN"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "stream": true, "tokens": ["416c21", "20416c616e", "20616e64", "20416c6c79", "206d6574", "206174", "20746865", "20454e5452592c", "207468656e", "2072616e", "20746f", "20746865", "20454e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Al!"}
        {"delta": " Alan"}
        {"delta": " and"}
        {"delta": " Ally"}
        {"delta": " met"}
        {"delta": " at"}
        {"delta": " the"}
        {"delta": " ENTRY,"}
        {"delta": " then"}
        {"delta": " "}
        {"delta": "ran to"}
        {"delta": " the"}
        {"delta": " "}
        {"delta": "EN"}
        {"finish": "stop"}
- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["4b656570", "206974", "206173", "206974", "2069732e", "0a", "0a", "557365723a", "202a2a626f6c642a", "2a2c", "202271756f746564", "222c", "20313c32", "2026", "20636166c3a9", "20746f", "20746865", "206c617374", "20776f7264"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}
        {"finish": "stop"}
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["word count"], "max_tokens": 64, "stream": false, "tokens": ["4b656570", "206974", "206173", "206974", "2069732e", "0a", "0a", "557365723a", "202a2a626f6c642a", "2a2c", "202271756f746564", "222c", "20313c32", "2026", "20636166c3a9", "20746f", "20746865", "206c617374", "20776f7264"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}
        {"finish": "stop"}
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["204974", "206f70656e73", "2077697468", "2061", "207370616365", "203a", "206974", "20686173", "20", "2074776f2c", "e280a8", "61", "09", "746162", "20616e64", "20656e6473", "2077697468", "2061", "206e65776c696e65", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": " It"}
        {"delta": " opens"}
        {"delta": " with"}
        {"delta": " a"}
        {"delta": " space"}
        {"delta": " :"}
        {"delta": " it"}
        {"delta": " has"}
        {"delta": " "}
        {"delta": " two,"}
        {"delta": "\u2028"}
        {"delta": "a"}
        {"delta": "\t"}
        {"delta": "tab"}
        {"delta": " and"}
        {"delta": " ends"}
        {"delta": " with"}
        {"delta": " a"}
        {"delta": " newline"}
        {"delta": "\n"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["space:"], "max_tokens": 64, "stream": true, "tokens": ["204974", "206f70656e73", "2077697468", "2061", "207370616365", "203a", "206974", "20686173", "20", "2074776f2c", "e280a8", "61", "09", "746162", "20616e64", "20656e6473", "2077697468", "2061", "206e65776c696e65", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": " It"}
        {"delta": " open"}
        {"delta": "s with"}
        {"delta": " a"}
        {"delta": " "}
        {"delta": "space :"}
        {"delta": " it"}
        {"delta": " ha"}
        {"delta": "s "}
        {"delta": " two,"}
        {"delta": "\u2028"}
        {"delta": "a"}
        {"delta": "\t"}
        {"delta": "tab"}
        {"delta": " and"}
        {"delta": " end"}
        {"delta": "s with"}
        {"delta": " a"}
        {"delta": " newline"}
        {"delta": "\n"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [opening-match whole, natural-end whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}
        {"finish": "stop"}
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Do"], "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Do Not Enter, it is\nIt was open,"}
        {"finish": "stop"}
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}
        {"finish": "stop"}
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Do Not Enter, it is\nIt was open,END of it;"}
        {"finish": "stop"}
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": "END", "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Do Not Enter, it is\nIt was open,"}
        {"finish": "stop"}
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n\n"], "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Do Not Enter, it is\nIt was open,END of it;null and"}
        {"finish": "stop"}
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "stream": false, "tokens": ["446f", "204e6f74", "20456e7465722c", "206974", "206973", "0a", "4974", "20776173", "206f70656e2c454e", "44", "206f66", "2069743b6e756c6c", "20616e64", "0a", "0a", "6d6f7265", "2074657874"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Do Not Enter, it is\nIt "}
        {"finish": "stop"}
- stopcheck:
    cells: [counted-to-the-end stream, empty-stream stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": " one"}
        {"delta": " two"}
        {"delta": " three"}
        {"delta": " four"}
        {"delta": " five"}
        {"delta": " six"}
        {"delta": " seven"}
        {"delta": " eight"}
        {"delta": " nine"}
        {"delta": " ten"}
        {"delta": " eleven"}
        {"delta": " twelve"}
        {"delta": " thirtee"}
        {"delta": "n"}
        {"delta": " fourtee"}
        {"delta": "n"}
        {"delta": " fifteen"}
        {"delta": " sixteen"}
        {"delta": " sevente"}
        {"delta": "en"}
        {"delta": " eightee"}
        {"delta": "n"}
        {"delta": " ninetee"}
        {"delta": "n"}
        {"delta": " twenty"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": " one"}
        {"delta": " two"}
        {"delta": " three"}
        {"delta": " four"}
        {"delta": " five"}
        {"delta": " six"}
        {"delta": " seven"}
        {"delta": " eight"}
        {"delta": " nine"}
        {"delta": " ten"}
        {"delta": " eleven"}
        {"delta": " twelve"}
        {"delta": " thirtee"}
        {"delta": "n"}
        {"delta": " fourtee"}
        {"delta": "n"}
        {"delta": " fifteen"}
        {"delta": " sixteen"}
        {"delta": " sevente"}
        {"delta": "en"}
        {"delta": " eightee"}
        {"delta": "n"}
        {"delta": " ninetee"}
        {"delta": "n"}
        {"delta": " twenty"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [small-limit whole, tokens-unstreamed whole, unfinished-on-limit whole, empty-reply whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 9, "stream": false, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count: one two three four five six seven eight"}
        {"finish": "length"}
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 9, "stream": false, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count: one two three four five six seven eight"}
        {"finish": "length"}
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, match-on-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 9, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": " one"}
        {"delta": " two"}
        {"delta": " three"}
        {"delta": " four"}
        {"delta": " five"}
        {"delta": " six"}
        {"delta": " seven"}
        {"delta": " eight"}
        {"finish": "length"}
- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 9, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": " one"}
        {"delta": " two"}
        {"delta": " three"}
        {"delta": " four"}
        {"delta": " five"}
        {"delta": " six"}
        {"delta": " seven"}
        {"delta": " eight"}
        {"finish": "length"}
- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 9, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": " one"}
        {"delta": " two"}
        {"delta": " three"}
        {"delta": " four"}
        {"delta": " five"}
        {"delta": " six"}
        {"delta": " seven"}
        {"delta": " eight"}
        {"finish": "length"}
- stopcheck:
    cells: [tokens-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 9, "stream": false, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count: one two three four five six seven eight"}
        {"finish": "length"}
- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["eight~~never~~"], "max_tokens": 9, "stream": false, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count: one two three four five six seven eight"}
        {"finish": "length"}
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["eight~~never~~"], "max_tokens": 9, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": " on"}
        {"delta": "e two"}
        {"delta": " thre"}
        {"delta": "e four"}
        {"delta": " fiv"}
        {"delta": "e six"}
        {"delta": " seven"}
        {"delta": " eight"}
        {"finish": "length"}
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "stream": false, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["eight"], "max_tokens": 9, "stream": true, "tokens": ["436f756e743a", "206f6e65", "2074776f", "207468726565", "20666f7572", "2066697665", "20736978", "20736576656e", "206569676874", "206e696e65", "2074656e", "20656c6576656e", "207477656c7665", "2074686972746565", "6e", "20666f7572746565", "6e", "206669667465656e", "207369787465656e", "20736576656e7465", "656e", "2065696768746565", "6e", "206e696e65746565", "6e", "207477656e7479"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Count:"}
        {"delta": " on"}
        {"delta": "e two"}
        {"delta": " thre"}
        {"delta": "e four"}
        {"delta": " fiv"}
        {"delta": "e six"}
        {"delta": " seven"}
        {"delta": " "}
        {"finish": "stop"}
