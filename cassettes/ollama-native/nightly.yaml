# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-31T04:59:35Z', release: 4}
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:46:09Z', release: 4}
  exchanges: 112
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
      recording: 1
      way: scripted
      stops:
      - [END]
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
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 1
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
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
    earliest-of-three stream:
      fingerprint: 06203a598df5
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
    earliest-of-three stream 0 counter-test:
      fingerprint: 06203a598df5
      recording: 0
      way: scripted
      stops:
      - ['game opens with a song that the owners wrote for their first son, too', z, l]
      varies: {cell: earliest-of-three stream, attempt: 0, code: counter-test, mode: stream}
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
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
    fifth-is-blank stream:
      fingerprint: 38dbffda693b
      recording: 0
      way: scripted
      stops:
      - ["Co\0x", S2, S3, S4, ' ']
    tokens-unstreamed whole:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
    empty-reply whole:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      known: [fail, '', list-order-wins]
    empty-reply whole 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o', e]
      varies: {cell: empty-reply whole, attempt: 0, code: counter-test, mode: whole}
    empty-reply whole 0 unstreamed:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      varies: {cell: empty-reply whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["e","Count: o","ne"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 unstreamed 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o', e]
      varies: {cell: empty-reply whole 0 unstreamed, attempt: 0, code: counter-test, mode: stream}
    empty-reply whole 0 list-order:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o', e]
      varies: {cell: empty-reply whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["ne","Count: o","e"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 list-order 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      varies: {cell: empty-reply whole 0 list-order, attempt: 0, code: counter-test, mode: whole}
    empty-reply whole 0 several-stops:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - ['Count: o']
      varies: {cell: empty-reply whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 at-limit:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      varies: {cell: empty-reply whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["e","Count: o","ne"],"modes":["whole"]}'}
    empty-reply whole 0 at-limit 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o', e]
      varies: {cell: empty-reply whole 0 at-limit, attempt: 0, code: counter-test, mode: whole}
    empty-reply whole 0 split-match:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      varies: {cell: empty-reply whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"436f756e743a206f6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["e","Count: o","ne"],"max_tokens":8,"modes":["whole"]}'}
    empty-reply whole 0 split-match 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o', e]
      varies: {cell: empty-reply whole 0 split-match, attempt: 0, code: counter-test, mode: whole}
    empty-reply whole 0 inside-token:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      varies: {cell: empty-reply whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"436f756e743a"},{"bytes":"206f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["e","Count: o","ne"],"max_tokens":10,"modes":["whole"]}'}
    empty-reply whole 0 other-tokens:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      varies: {cell: empty-reply whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"43"},{"bytes":"6f"},{"bytes":"75"},{"bytes":"6e"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"20"},{"bytes":"6f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["e","Count: o","ne"],"max_tokens":16,"modes":["whole"]}'}
    empty-reply whole 0 stop-text:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [J, DMQKPBAM, KJ]
      varies: {cell: empty-reply whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"444d514b5042"},{"bytes":"414d4b4a"},{"bytes":"4150774d"},{"bytes":"415068724a4a"},{"bytes":"41664d5172"},{"bytes":"416669764a"},{"bytes":"41736978"},{"bytes":"41734a764a4b"},{"bytes":"414a69676850"},{"bytes":"414b694b4a"},{"bytes":"41504a4b"},{"bytes":"414a6c4a764a4b"},{"bytes":"4150774a6c764a"},{"bytes":"4150686972504a4a"},{"bytes":"4b"},{"bytes":"41664d5172504a4a"},{"bytes":"4b"},{"bytes":"41666966504a4a4b"},{"bytes":"41736978504a4a4b"},{"bytes":"41734a764a4b504a"},{"bytes":"4a4b"},{"bytes":"414a696768504a4a"},{"bytes":"4b"},{"bytes":"414b694b4a504a4a"},{"bytes":"4b"},{"bytes":"4150774a4b5079"}],"stop":["J","DMQKPBAM","KJ"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 stop-text 0 counter-test:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [KJ, DMQKPBAM, J]
      varies: {cell: empty-reply whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:37.89387311Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.895087042Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.895287317Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.941947455Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.942010262Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.945067184Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.945077223Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.946273322Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.94748494Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.948602542Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.949535207Z","message":{"role":"assistant","content":" ENENDIN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.950529509Z","message":{"role":"assistant","content":"G"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.951438359Z","message":{"role":"assistant","content":" here,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.952592339Z","message":{"role":"assistant","content":" ENDING"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.953258687Z","message":{"role":"assistant","content":" again"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.954488799Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":107648445,"load_duration":3872358,"prompt_eval_count":338,"prompt_eval_duration":41438183,"eval_count":16,"eval_duration":59298454}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:37.964329539Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.96550536Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.966286622Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.96990728Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.971085725Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.97130755Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.971543552Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.972077161Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.973009546Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.973995983Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.975894797Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:37.975905547Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":18746439,"load_duration":3212443,"prompt_eval_count":338,"prompt_eval_duration":1929131,"eval_count":12,"eval_duration":10691160}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:37.956198089Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"},"done":true,"done_reason":"stop","total_duration":108372690,"load_duration":4705117,"prompt_eval_count":338,"prompt_eval_duration":42742615,"eval_count":15,"eval_duration":17549770}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:37.97707189Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"},"done":true,"done_reason":"stop","total_duration":18156465,"load_duration":4095596,"prompt_eval_count":338,"prompt_eval_duration":1174518,"eval_count":11,"eval_duration":8917723}'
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.574433062Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.574479419Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.601630099Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.604357945Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.606063288Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.607467866Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.60875201Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.609925837Z","message":{"role":"assistant","content":" words"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.611023923Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.612109264Z","message":{"role":"assistant","content":"**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.613219222Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.614319041Z","message":{"role":"assistant","content":" not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.615645072Z","message":{"role":"assistant","content":" yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.617787683Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.619387878Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.621051162Z","message":{"role":"assistant","content":" yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.622450481Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.623797332Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.627764758Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":100462624,"load_duration":6721902,"prompt_eval_count":338,"prompt_eval_duration":37671343,"eval_count":19,"eval_duration":50618987}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.645959304Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.648519847Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.648696097Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.64884221Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.648984006Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.649142763Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.649749709Z","message":{"role":"assistant","content":" two words"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.650761994Z","message":{"role":"assistant","content":"\n**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.651207508Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.652337092Z","message":{"role":"assistant","content":" not yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.652946443Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":19110742,"load_duration":8339570,"prompt_eval_count":338,"prompt_eval_duration":883614,"eval_count":15,"eval_duration":7681008}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.034526923Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.036612838Z","message":{"role":"assistant","content":" \u0026"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.082907352Z","message":{"role":"assistant","content":" Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.085076782Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.086895246Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.088375577Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.089673416Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.090688005Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.09156682Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.09240021Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.09349025Z","message":{"role":"assistant","content":" C:\\new"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.094594107Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.09555239Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.096609449Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":113791383,"load_duration":3901823,"prompt_eval_count":338,"prompt_eval_duration":44202208,"eval_count":14,"eval_duration":61173602}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.110471245Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.112901123Z","message":{"role":"assistant","content":" \u0026 Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.11416022Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.115586329Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.118849738Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.119976958Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.121149212Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.121608472Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.122080766Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.122977875Z","message":{"role":"assistant","content":" C:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.122987613Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":23105438,"load_duration":5520022,"prompt_eval_count":338,"prompt_eval_duration":2263658,"eval_count":11,"eval_duration":12517129}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:38.195925587Z","message":{"role":"assistant","content":"Use this or that one here: x\u003cb id=\"{{x}}\"\u003e\u0026y and then more"},"done":true,"done_reason":"stop","total_duration":67377266,"load_duration":3173139,"prompt_eval_count":338,"prompt_eval_duration":42735902,"eval_count":13,"eval_duration":17291022}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:38.226568114Z","message":{"role":"assistant","content":"Use this or that one here: x"},"done":true,"done_reason":"stop","total_duration":27958192,"load_duration":7841187,"prompt_eval_count":338,"prompt_eval_duration":1915645,"eval_count":9,"eval_duration":15660984}'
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.285039279Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.289204956Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.291271494Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.294208251Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終終了で\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.296231058Z\",\"message\":{\"role\":\"assistant\",\"content\":\"す\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.298195294Z\",\"message\":{\"role\":\"assistant\",\"content\":\" and\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.300068952Z\",\"message\":{\"role\":\"assistant\",\"content\":\" more\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.301727466Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":70285730,\"load_duration\":4820794,\"prompt_eval_count\":338,\"prompt_eval_duration\":44567141,\"eval_count\":8,\"eval_duration\":16015789}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.320335727Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.322484248Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.322503464Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.322596518Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.322604533Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":16803383,\"load_duration\":5184555,\"prompt_eval_count\":338,\"prompt_eval_duration\":2609405,\"eval_count\":4,\"eval_duration\":3128635}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.392480877Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":65805925,\"load_duration\":6809556,\"prompt_eval_count\":338,\"prompt_eval_duration\":40321714,\"eval_count\":13,\"eval_duration\":13636782}"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T04:59:38.413659899Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":18231956,\"load_duration\":2836329,\"prompt_eval_count\":338,\"prompt_eval_duration\":735416,\"eval_count\":12,\"eval_duration\":11229699}"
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.455179756Z","message":{"role":"assistant","content":"First"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.456519193Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.487160877Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.490548418Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.492484913Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.494460711Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.495702235Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.496875832Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.498134288Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.499365432Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.500596276Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.503391167Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.503481196Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.503612772Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.503651154Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.503690628Z","message":{"role":"assistant","content":" bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.503696799Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.505851743Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.506055985Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.506217267Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.506390171Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.507051459Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.507686367Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.508213624Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.508772049Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.510056804Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.510292806Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.510658119Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.512327304Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.513191191Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.515052184Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.517674232Z","message":{"role":"assistant","content":" eat)"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.519675749Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.5223584Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.523594684Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":116894582,"load_duration":4484404,"prompt_eval_count":338,"prompt_eval_duration":41119356,"eval_count":35,"eval_duration":66164487}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.623711281Z","message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.627654482Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.64466982Z","message":{"role":"assistant","content":" ("},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.645137316Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":113573946,"load_duration":3202554,"prompt_eval_count":338,"prompt_eval_duration":26913226,"eval_count":32,"eval_duration":41411983}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.486785635Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.490569017Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.492454536Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.49425168Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.495745726Z","message":{"role":"assistant","content":" nu-jazz"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.496986439Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.498221701Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.499489865Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.500762016Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":83195615,"load_duration":2911911,"prompt_eval_count":338,"prompt_eval_duration":29817041,"eval_count":9,"eval_duration":13929344}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.515571246Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.518195598Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.520781358Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.522512288Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.523742731Z","message":{"role":"assistant","content":" nu-ja"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.523755916Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":20489872,"load_duration":6416770,"prompt_eval_count":338,"prompt_eval_duration":1588444,"eval_count":5,"eval_duration":8347675}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.83343037Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.834508939Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.836464219Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.838861436Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.840671704Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.840680931Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":53132583,"load_duration":2996208,"prompt_eval_count":338,"prompt_eval_duration":40624941,"eval_count":5,"eval_duration":6524132}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:55.925587381Z","message":{"role":"assistant","content":"The band opens with: nu-jazz and then rests"},"done":true,"done_reason":"stop","total_duration":96536436,"load_duration":3306950,"prompt_eval_count":338,"prompt_eval_duration":38113020,"eval_count":9,"eval_duration":50419375}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:55.939545368Z","message":{"role":"assistant","content":"The band opens with: nu-ja"},"done":true,"done_reason":"stop","total_duration":9350231,"load_duration":3436783,"prompt_eval_count":338,"prompt_eval_duration":1079169,"eval_count":5,"eval_duration":2940985}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:55.952104856Z","message":{"role":"assistant","content":"The band opens with: nu-"},"done":true,"done_reason":"stop","total_duration":8711736,"load_duration":3386348,"prompt_eval_count":338,"prompt_eval_duration":948014,"eval_count":5,"eval_duration":2537318}'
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
        {"model":"scripted","created_at":"2026-12-31T04:59:55.915153381Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.917687004Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.919814767Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.921632439Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.92371681Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.92373795Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":91838852,"load_duration":6009608,"prompt_eval_count":338,"prompt_eval_duration":38631821,"eval_count":5,"eval_duration":8505020}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:55.939878401Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.94105853Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.942621626Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.94439192Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.945320277Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.945329284Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15727459,"load_duration":5854639,"prompt_eval_count":338,"prompt_eval_duration":293870,"eval_count":5,"eval_duration":5205094}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:55.993684184Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.995013042Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.995029893Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.99551966Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.995928575Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.996325027Z","message":{"role":"assistant","content":"j"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.996694779Z","message":{"role":"assistant","content":"azz"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.997094117Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.997514674Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.997878214Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:55.998406874Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":49705268,"load_duration":5814193,"prompt_eval_count":338,"prompt_eval_duration":36748876,"eval_count":11,"eval_duration":4944563}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:56.051366914Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.05271656Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.055020152Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.05502972Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.055169983Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.05519548Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":54455910,"load_duration":8272514,"prompt_eval_count":338,"prompt_eval_duration":37233804,"eval_count":6,"eval_duration":4563493}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:56.010819388Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.011993756Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.012008684Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.012460449Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.050130379Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.052832728Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":50431968,"load_duration":5611593,"prompt_eval_count":338,"prompt_eval_duration":1011283,"eval_count":6,"eval_duration":41117604}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:56.101148715Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.102263051Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.102813331Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.103498964Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.104123122Z","message":{"role":"assistant","content":" nu-CaFF"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.104553879Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.105053073Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.105429427Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.106072261Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":49284681,"load_duration":5262651,"prompt_eval_count":338,"prompt_eval_duration":36871175,"eval_count":9,"eval_duration":5182369}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:56.116759665Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.117580442Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.118281093Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.118744851Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.119202007Z","message":{"role":"assistant","content":" nu-Ca"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.119269683Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10890875,"load_duration":5383196,"prompt_eval_count":338,"prompt_eval_duration":1111029,"eval_count":5,"eval_duration":2526479}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:56.129861379Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.13165721Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.132727954Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.133580841Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.134155256Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.134433587Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11386032,"load_duration":3223002,"prompt_eval_count":338,"prompt_eval_duration":1105349,"eval_count":5,"eval_duration":4468754}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:38.759796453Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":103484421,"load_duration":6647423,"prompt_eval_count":338,"prompt_eval_duration":41625634,"eval_count":15,"eval_duration":15322924}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:38.782606088Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"done":true,"done_reason":"stop","total_duration":19294365,"load_duration":7611748,"prompt_eval_count":338,"prompt_eval_duration":1185028,"eval_count":8,"eval_duration":6247014}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:38.843776616Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":51141566,"load_duration":2826631,"prompt_eval_count":338,"prompt_eval_duration":1695223,"eval_count":8,"eval_duration":7079593}'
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.888902221Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.890091107Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.890573299Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.933966983Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.934758775Z","message":{"role":"assistant","content":" said:ha"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.936453978Z","message":{"role":"assistant","content":"-ha-ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.938115238Z","message":{"role":"assistant","content":"ho"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.940059206Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.941842705Z","message":{"role":"assistant","content":" went"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.9434484Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.945215869Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":100457555,"load_duration":4257039,"prompt_eval_count":338,"prompt_eval_duration":38148746,"eval_count":11,"eval_duration":55633364}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:38.963175605Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.963209559Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.964509592Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.964590173Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.966347102Z","message":{"role":"assistant","content":" said:ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.966357471Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":18301065,"load_duration":4703704,"prompt_eval_count":338,"prompt_eval_duration":1017334,"eval_count":7,"eval_duration":5715728}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.053288928Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.055953706Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.058256637Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.059877811Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.061369834Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.062885641Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.064281644Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.065773937Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.067147308Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.068017477Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.068705655Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.06941324Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.070110274Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.07074897Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.073675026Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.073685576Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.073739567Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.073745518Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.073777949Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.074181615Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.074506302Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.074822104Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":104975131,"load_duration":2971081,"prompt_eval_count":338,"prompt_eval_duration":41732504,"eval_count":22,"eval_duration":21072111}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.093572791Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.09499352Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.095900808Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.096724721Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.097530439Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.139106781Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.141947398Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.144082574Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.146245313Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.148177018Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.149825073Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.151370706Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.152716566Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.154095467Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.155421899Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.156704099Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.158007779Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.159268189Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.160566529Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.161927356Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.162320923Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":83745193,"load_duration":8707689,"prompt_eval_count":338,"prompt_eval_duration":3782891,"eval_count":20,"eval_duration":67355459}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.347905627Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.349544996Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.350975424Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.352327705Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.353589366Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.35473464Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.355838146Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.357273152Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.357290414Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.357541594Z","message":{"role":"assistant","content":" ran"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.358024358Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.358470633Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.359404862Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.359460355Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":62671738,"load_duration":4196475,"prompt_eval_count":338,"prompt_eval_duration":41459513,"eval_count":14,"eval_duration":11169014}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.413971359Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.415643398Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.417124661Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.418653673Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.419737031Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.420773601Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.421525959Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.423001962Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.424125826Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.425982571Z","message":{"role":"assistant","content":" ran to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.426839685Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.428437236Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.428446914Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":65212774,"load_duration":5371624,"prompt_eval_count":338,"prompt_eval_duration":1537058,"eval_count":14,"eval_duration":14770236}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.430651791Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":67064751,"load_duration":5310150,"prompt_eval_count":338,"prompt_eval_duration":39921905,"eval_count":20,"eval_duration":18699600}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.558610913Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":118787465,"load_duration":8244903,"prompt_eval_count":338,"prompt_eval_duration":42679998,"eval_count":20,"eval_duration":30174451}'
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.484611452Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.484913156Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.527764745Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.529861921Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.531725068Z","message":{"role":"assistant","content":" space"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.533564942Z","message":{"role":"assistant","content":" :"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.535285473Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.536954497Z","message":{"role":"assistant","content":" has"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.538693201Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.540430784Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.542001614Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.543578285Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.545128687Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.546678418Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.548104657Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.549724179Z","message":{"role":"assistant","content":" ends"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.551068195Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.552599791Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.554059083Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.555561575Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.557389436Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":124192812,"load_duration":4353278,"prompt_eval_count":338,"prompt_eval_duration":44721620,"eval_count":21,"eval_duration":71865858}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.572117885Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.573206453Z","message":{"role":"assistant","content":" opens with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.573222102Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.621621255Z","message":{"role":"assistant","content":" space :"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.621631704Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.621700944Z","message":{"role":"assistant","content":" has "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.623242559Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.624901424Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.626952664Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.62924781Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.631957051Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.633808136Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.63772112Z","message":{"role":"assistant","content":" ends with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.639237749Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.641474336Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.643161684Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.645490914Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":84219651,"load_duration":6173646,"prompt_eval_count":338,"prompt_eval_duration":1017514,"eval_count":21,"eval_duration":71715633}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.646568411Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":82159916,"load_duration":5673931,"prompt_eval_count":338,"prompt_eval_duration":42979148,"eval_count":18,"eval_duration":29145492}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.717565311Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":48552300,"load_duration":26394295,"prompt_eval_count":338,"prompt_eval_duration":1831217,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.709354072Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":39241471,"load_duration":23797523,"prompt_eval_count":338,"prompt_eval_duration":996355,"eval_count":10,"eval_duration":8901511}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.772796212Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"},"done":true,"done_reason":"stop","total_duration":13879309,"load_duration":3530818,"prompt_eval_count":338,"prompt_eval_duration":888533,"eval_count":12,"eval_duration":4771929}'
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
        {"model":"scripted","created_at":"2026-12-31T04:59:44.942051021Z","message":{"role":"assistant","content":"Do"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.945098586Z","message":{"role":"assistant","content":" Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.949726708Z","message":{"role":"assistant","content":" Enter,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.949739803Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.949909651Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.949916914Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.949951028Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.950043411Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.952618702Z","message":{"role":"assistant","content":" open,EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.952629422Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.952709972Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.952716555Z","message":{"role":"assistant","content":" it;null"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.95276207Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.95343541Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.954197446Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.955405257Z","message":{"role":"assistant","content":"more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.955415046Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:44.955854558Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":91020290,"load_duration":3086928,"prompt_eval_count":338,"prompt_eval_duration":38592727,"eval_count":18,"eval_duration":12702548}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:44.990562444Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":12358162,"load_duration":5098052,"prompt_eval_count":338,"prompt_eval_duration":1159340,"eval_count":10,"eval_duration":4133598}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:45.041745187Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":47779393,"load_duration":2958528,"prompt_eval_count":338,"prompt_eval_duration":34870991,"eval_count":17,"eval_duration":6928928}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:47.158615886Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":53165484,"load_duration":5382755,"prompt_eval_count":338,"prompt_eval_duration":37895072,"eval_count":19,"eval_duration":7333268}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:50.371369604Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":53815732,"load_duration":2912572,"prompt_eval_count":338,"prompt_eval_duration":40102283,"eval_count":20,"eval_duration":8285836}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.774817024Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"},"done":true,"done_reason":"stop","total_duration":12965038,"load_duration":3436853,"prompt_eval_count":338,"prompt_eval_duration":570838,"eval_count":15,"eval_duration":3917269}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.834747471Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt "},"done":true,"done_reason":"stop","total_duration":57491131,"load_duration":6304210,"prompt_eval_count":338,"prompt_eval_duration":1624480,"eval_count":8,"eval_duration":7888044}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole, empty-reply whole 0 list-order, empty-reply whole 0 several-stops]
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.93381275Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":10050994,"load_duration":2959250,"prompt_eval_count":338,"prompt_eval_duration":500256,"eval_count":9,"eval_duration":2794320}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.957660488Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":20527023,"load_duration":9149005,"prompt_eval_count":338,"prompt_eval_duration":630911,"eval_count":9,"eval_duration":5755663}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream, empty-reply whole 0 unstreamed]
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.946051649Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.946086274Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.947036603Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.947055378Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.947140257Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.947146669Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.947215658Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.948476287Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.948625186Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.948731615Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":11556211,"load_duration":3428979,"prompt_eval_count":338,"prompt_eval_duration":966489,"eval_count":9,"eval_duration":4895403}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.970246827Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.971296562Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.973645919Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.973663372Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.973736228Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.973743653Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.973781874Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.974231345Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.974770795Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.974923371Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":12856595,"load_duration":3017789,"prompt_eval_count":338,"prompt_eval_duration":1064252,"eval_count":9,"eval_duration":4816194}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.994416908Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":15509370,"load_duration":4987445,"prompt_eval_count":338,"prompt_eval_duration":1135957,"eval_count":9,"eval_duration":6258724}'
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
        {"model":"scripted","created_at":"2026-12-31T04:59:40.008898234Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.01087247Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.012903201Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.014478369Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.015047534Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.016340024Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.016426616Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":14432364,"load_duration":3045120,"prompt_eval_count":338,"prompt_eval_duration":1604704,"eval_count":9,"eval_duration":6607907}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:40.033864596Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.033944916Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.035822791Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.035969736Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.037191764Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.037204418Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:40.037406626Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13351301,"load_duration":4798863,"prompt_eval_count":338,"prompt_eval_duration":1054323,"eval_count":9,"eval_duration":3900813}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.067225294Z","message":{"role":"assistant","content":"She gave me a thick book and then she left"},"done":true,"done_reason":"stop","total_duration":111778596,"load_duration":9432286,"prompt_eval_count":338,"prompt_eval_duration":42387280,"eval_count":11,"eval_duration":56226825}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.085625856Z","message":{"role":"assistant","content":"She gave me a thick b"},"done":true,"done_reason":"stop","total_duration":14271734,"load_duration":4308885,"prompt_eval_count":338,"prompt_eval_duration":1047310,"eval_count":6,"eval_duration":3387550}'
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.698024876Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.699059903Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.700392738Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.701271743Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.702101947Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.702785737Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.703795267Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.706080594Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.706979828Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.707846229Z","message":{"role":"assistant","content":" 1112"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.708601914Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.709554287Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.710679763Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.711118695Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.711828824Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.717853401Z","message":{"role":"assistant","content":" hall"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.717863349Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":55715418,"load_duration":2770546,"prompt_eval_count":338,"prompt_eval_duration":31683896,"eval_count":17,"eval_duration":15996013}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753301883Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753313635Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753451282Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753500234Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753542232Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753548875Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753582067Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753587978Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.75362101Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753628925Z","message":{"role":"assistant","content":" 1"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.753661706Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":28722383,"load_duration":6016332,"prompt_eval_count":338,"prompt_eval_duration":4974711,"eval_count":10,"eval_duration":2843111}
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
        {"model":"scripted","created_at":"2026-12-31T04:59:39.965024312Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.965074976Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.965993286Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.967110156Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.967511998Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.968081404Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.968488075Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.969676129Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.970656784Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.971435502Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":19731313,"load_duration":6420749,"prompt_eval_count":338,"prompt_eval_duration":1946844,"eval_count":9,"eval_duration":6794598}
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
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:38.107254374Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é\u0026amp;\u003c{{x}}\u003e of the day and of the night that comes after it\"\"\" and more"},"done":true,"done_reason":"stop","total_duration":125049105,"load_duration":6048191,"prompt_eval_count":338,"prompt_eval_duration":46039016,"eval_count":35,"eval_duration":23543218}'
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
    body: '{"model": "scripted", "options": {"stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:38.194535405Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""},"done":true,"done_reason":"stop","total_duration":82742566,"load_duration":7125888,"prompt_eval_count":338,"prompt_eval_duration":1102353,"eval_count":32,"eval_duration":68289977}'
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
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:38.215586007Z","message":{"role":"assistant","content":"We"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.215780031Z","message":{"role":"assistant","content":" open"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.215800389Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.217102456Z","message":{"role":"assistant","content":" file"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.219078214Z","message":{"role":"assistant","content":" 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.220969865Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.222876804Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.224769517Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.226793456Z","message":{"role":"assistant","content":" \"\"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.229097438Z","message":{"role":"assistant","content":" b\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.230443678Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.233683762Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.233699081Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.234808077Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.236067695Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.237939499Z","message":{"role":"assistant","content":" type:\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.238929702Z","message":{"role":"assistant","content":"\"a,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.239882024Z","message":{"role":"assistant","content":" C:\\new%"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.286259573Z","message":{"role":"assistant","content":"20é\u0026amp"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.289134955Z","message":{"role":"assistant","content":";\u003c{{x}}"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.291246748Z","message":{"role":"assistant","content":"\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.294193774Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.296217823Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.298173404Z","message":{"role":"assistant","content":" day"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.300065826Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.301567216Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.30322564Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.304761124Z","message":{"role":"assistant","content":" night"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.305371627Z","message":{"role":"assistant","content":" that"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.305586389Z","message":{"role":"assistant","content":" comes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.305619261Z","message":{"role":"assistant","content":" after"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.306525326Z","message":{"role":"assistant","content":" it\"\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.307386228Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.30795394Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.308652388Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":106525864,"load_duration":3232230,"prompt_eval_count":338,"prompt_eval_duration":1982591,"eval_count":35,"eval_duration":96739702}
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
    body: '{"model": "scripted", "options": {"stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:38.334624562Z","message":{"role":"assistant","content":"We open the file 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.336078063Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.336863603Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.337928977Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.382517467Z","message":{"role":"assistant","content":" \"\"a b\"\" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.38313871Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.384334839Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.385362643Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.386382332Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.401522791Z","message":{"role":"assistant","content":" type:\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.401561293Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":89849890,"load_duration":5573402,"prompt_eval_count":338,"prompt_eval_duration":1211778,"eval_count":32,"eval_duration":72149705}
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.745331814Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":75383111,"load_duration":25795123,"prompt_eval_count":338,"prompt_eval_duration":1111460,"eval_count":18,"eval_duration":23756556}'
- stopcheck:
    cells: [empty-stream stream, counted-to-the-end stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:39.82353261Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.824641916Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.826418191Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.827937344Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.829391095Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.83057454Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.83183494Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.832885085Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.833734365Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.83491748Z","message":{"role":"assistant","content":" nine"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.837699247Z","message":{"role":"assistant","content":" ten"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.838695191Z","message":{"role":"assistant","content":" eleven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.839351369Z","message":{"role":"assistant","content":" twelve"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.839892983Z","message":{"role":"assistant","content":" thirtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.840140305Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.840554972Z","message":{"role":"assistant","content":" fourtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.840949039Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.841313492Z","message":{"role":"assistant","content":" fifteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.841619625Z","message":{"role":"assistant","content":" sixteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.842035313Z","message":{"role":"assistant","content":" sevente"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.842335284Z","message":{"role":"assistant","content":"en"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.842751593Z","message":{"role":"assistant","content":" eightee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.843132436Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.843512918Z","message":{"role":"assistant","content":" ninetee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.84385543Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.844215644Z","message":{"role":"assistant","content":" twenty"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.844732271Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":64054527,"load_duration":3092749,"prompt_eval_count":338,"prompt_eval_duration":37915881,"eval_count":27,"eval_duration":17761402}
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
    body: '{"model": "scripted", "options": {"stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:39.914241507Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":65977857,"load_duration":6081564,"prompt_eval_count":338,"prompt_eval_duration":37603515,"eval_count":14,"eval_duration":16048468}
- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:38.701070571Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.701982357Z","message":{"role":"assistant","content":" game"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.744156428Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.745635717Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.747135955Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.748627126Z","message":{"role":"assistant","content":" song"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.750098511Z","message":{"role":"assistant","content":" that"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.751362436Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.75258224Z","message":{"role":"assistant","content":" owners"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.753527589Z","message":{"role":"assistant","content":" wrote"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.754370356Z","message":{"role":"assistant","content":" for"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.755328249Z","message":{"role":"assistant","content":" their"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.75616738Z","message":{"role":"assistant","content":" first"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.757192319Z","message":{"role":"assistant","content":" son,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.757899553Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.758712915Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.75947449Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.761806325Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.761822806Z","message":{"role":"assistant","content":" big"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.761879262Z","message":{"role":"assistant","content":" puzzle"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.761884992Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.761913185Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.761993596Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.76228418Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":110645665,"load_duration":8020192,"prompt_eval_count":338,"prompt_eval_duration":38508560,"eval_count":24,"eval_duration":60150390}
- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:38.772128686Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.785307204Z","message":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.78535859Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.785552463Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.785591776Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.786093575Z","message":{"role":"assistant","content":" big puzz"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.786236102Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":20595240,"load_duration":3922442,"prompt_eval_count":338,"prompt_eval_duration":929510,"eval_count":20,"eval_duration":13285227}
- stopcheck:
    cells: [earliest-of-three stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["game opens with a song that the owners wrote for their first son, too", "z", "l"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:38.933060717Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.95192677Z","message":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.952091699Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.952257689Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.952438357Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.953201826Z","message":{"role":"assistant","content":" big pu"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:38.953211895Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":106794627,"load_duration":4097540,"prompt_eval_count":338,"prompt_eval_duration":42032696,"eval_count":20,"eval_duration":19547510}
- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:39.139648394Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.14226921Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.144352339Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.146581392Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.148550658Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.150079339Z","message":{"role":"assistant","content":" in"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.15146332Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.152983295Z","message":{"role":"assistant","content":" 12,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.154457123Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.155698687Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.156925083Z","message":{"role":"assistant","content":" 11012."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.158279418Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.159576716Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.160840281Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.162235503Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.163139064Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.16315297Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.165884543Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.165905402Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.165983358Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.166014957Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.166066874Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.16607533Z","message":{"role":"assistant","content":" null"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.166520974Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.167154891Z","message":{"role":"assistant","content":" time"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.167707736Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":77987997,"load_duration":4599169,"prompt_eval_count":338,"prompt_eval_duration":41298132,"eval_count":26,"eval_duration":27941182}
- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["112", "null"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:39.265130641Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.266719324Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.268408536Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.270107075Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.271628994Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.274945071Z","message":{"role":"assistant","content":" in room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.276443666Z","message":{"role":"assistant","content":" 12,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.277997995Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.279539952Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.280937698Z","message":{"role":"assistant","content":" 11012."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.282463965Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.283814853Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.285134553Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.28648405Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.28769187Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.288762925Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.289853697Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.290855762Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.290864579Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.290913009Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.291141648Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.291560341Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.291717986Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":120898225,"load_duration":9624845,"prompt_eval_count":338,"prompt_eval_duration":41272434,"eval_count":23,"eval_duration":26232050}
- stopcheck:
    cells: [space-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.289666687Z","message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":115844456,"load_duration":5886970,"prompt_eval_count":338,"prompt_eval_duration":40729296,"eval_count":20,"eval_duration":65919439}'
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["v", "112", "345", "id"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.35600596Z","message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "},"done":true,"done_reason":"stop","total_duration":62840564,"load_duration":3516753,"prompt_eval_count":338,"prompt_eval_duration":2439106,"eval_count":12,"eval_duration":53379324}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:39.859226882Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.859280923Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.860330968Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.897453834Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.900389249Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.902194838Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.903683445Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.904926502Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.906092725Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.907231596Z","message":{"role":"assistant","content":" nine"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.908345581Z","message":{"role":"assistant","content":" ten"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.909283777Z","message":{"role":"assistant","content":" eleven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.910253032Z","message":{"role":"assistant","content":" twelve"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.911108042Z","message":{"role":"assistant","content":" thirtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.911979263Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.912867595Z","message":{"role":"assistant","content":" fourtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.913879359Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.91787064Z","message":{"role":"assistant","content":" fifteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.917878685Z","message":{"role":"assistant","content":" sixteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.917944959Z","message":{"role":"assistant","content":" sevente"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.917952724Z","message":{"role":"assistant","content":"en"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.917993811Z","message":{"role":"assistant","content":" eightee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.917999852Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.918034076Z","message":{"role":"assistant","content":" ninetee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.918040258Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.918068741Z","message":{"role":"assistant","content":" twenty"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.918076125Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":68550522,"load_duration":6431719,"prompt_eval_count":338,"prompt_eval_duration":970316,"eval_count":27,"eval_duration":57961171}
- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Co\u0000x", "S2", "S3", "S4", " "], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:39.92913221Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:39.93294719Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13853531,"load_duration":6838069,"prompt_eval_count":338,"prompt_eval_duration":1060906,"eval_count":2,"eval_duration":668881}
- stopcheck:
    cells: [tokens-unstreamed whole]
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
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:39.998056762Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":19547699,"load_duration":5681725,"prompt_eval_count":338,"prompt_eval_duration":1086654,"eval_count":9,"eval_duration":5462885}'
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["e", "Count: o", "ne"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:40.013637004Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":10926973,"load_duration":3319603,"prompt_eval_count":338,"prompt_eval_duration":1121860,"eval_count":2,"eval_duration":936122}'
- stopcheck:
    cells: [empty-reply whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ne", "Count: o", "e"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:40.024958125Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":7248868,"load_duration":3386689,"prompt_eval_count":338,"prompt_eval_duration":1057099,"eval_count":2,"eval_duration":890046}'
- stopcheck:
    cells: [empty-reply whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["e", "Count: o", "ne"], "num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:56.198593671Z","message":{"role":"assistant","content":"Count: on"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.198857144Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":50838499,"load_duration":7343365,"prompt_eval_count":338,"prompt_eval_duration":38540419,"eval_count":2,"eval_duration":1108084}
- stopcheck:
    cells: [empty-reply whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ne", "Count: o", "e"], "num_predict": 9, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T04:59:56.255100439Z","message":{"role":"assistant","content":"Count: o"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T04:59:56.255340539Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16306352,"load_duration":12450935,"prompt_eval_count":338,"prompt_eval_duration":981658,"eval_count":2,"eval_duration":714918}
- stopcheck:
    cells: [empty-reply whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ne", "Count: o", "e"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.201530548Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":51401202,"load_duration":8979217,"prompt_eval_count":338,"prompt_eval_duration":1350518,"eval_count":2,"eval_duration":703016}'
- stopcheck:
    cells: [empty-reply whole 0 list-order 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["e", "Count: o", "ne"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.233906359Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":19938531,"load_duration":14401827,"prompt_eval_count":338,"prompt_eval_duration":1032673,"eval_count":2,"eval_duration":1171313}'
- stopcheck:
    cells: [empty-reply whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["Count: o"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.301416593Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":43071501,"load_duration":37176226,"prompt_eval_count":338,"prompt_eval_duration":563665,"eval_count":2,"eval_duration":471753}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.299690352Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"},"done":true,"done_reason":"stop","total_duration":34033334,"load_duration":9501936,"prompt_eval_count":338,"prompt_eval_duration":1057048,"eval_count":27,"eval_duration":20349484}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["e", "Count: o", "ne"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.3427334Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":15770990,"load_duration":7231416,"prompt_eval_count":338,"prompt_eval_duration":1633077,"eval_count":2,"eval_duration":874577}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ne", "Count: o", "e"], "num_predict": 64, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.433031959Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":74510888,"load_duration":16189042,"prompt_eval_count":338,"prompt_eval_duration":42403620,"eval_count":2,"eval_duration":1785803}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 8, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.43497714Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":121214517,"load_duration":22080059,"prompt_eval_count":338,"prompt_eval_duration":47298142,"eval_count":8,"eval_duration":48379134}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["e", "Count: o", "ne"], "num_predict": 8, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.492361351Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":52343957,"load_duration":4592296,"prompt_eval_count":338,"prompt_eval_duration":2099601,"eval_count":1}'
- stopcheck:
    cells: [empty-reply whole 0 split-match 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["ne", "Count: o", "e"], "num_predict": 8, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.509981893Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":11848267,"load_duration":6872394,"prompt_eval_count":338,"prompt_eval_duration":1616175,"eval_count":1}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 10, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.496823694Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":59473431,"load_duration":6443140,"prompt_eval_count":338,"prompt_eval_duration":42824348,"eval_count":10,"eval_duration":7494809}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["e", "Count: o", "ne"], "num_predict": 10, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.512204073Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12322025,"load_duration":8257286,"prompt_eval_count":338,"prompt_eval_duration":1130125,"eval_count":2,"eval_duration":903340}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 16, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.619496421Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":103850957,"load_duration":5377575,"prompt_eval_count":338,"prompt_eval_duration":40798616,"eval_count":16,"eval_duration":54141059}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["e", "Count: o", "ne"], "num_predict": 16, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.634585114Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11925181,"load_duration":3415092,"prompt_eval_count":338,"prompt_eval_duration":1855984,"eval_count":8,"eval_duration":4503591}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.617268581Z","message":{"role":"assistant","content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP"},"done":true,"done_reason":"length","total_duration":100085949,"load_duration":4808560,"prompt_eval_count":338,"prompt_eval_duration":41718348,"eval_count":9,"eval_duration":9542181}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["J", "DMQKPBAM", "KJ"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.63164481Z","message":{"role":"assistant","content":"DMQKPBAMK"},"done":true,"done_reason":"stop","total_duration":10707082,"load_duration":4442586,"prompt_eval_count":338,"prompt_eval_duration":1888545,"eval_count":2,"eval_duration":1726802}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "options": {"stop": ["KJ", "DMQKPBAM", "J"], "num_predict": 9, "temperature": 0}, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"scripted","created_at":"2026-12-31T04:59:56.647352792Z","message":{"role":"assistant","content":"DMQKPBAM"},"done":true,"done_reason":"stop","total_duration":10747707,"load_duration":4813299,"prompt_eval_count":338,"prompt_eval_duration":1053963,"eval_count":2,"eval_duration":875720}'
