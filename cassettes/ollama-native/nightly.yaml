# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-31T02:57:04Z', release: 4}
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
      fingerprint: c84332f53bb2
      recording: 0
      way: scripted
      stops:
      - [k, w, 'game opens on a song that the neighbours composed for their first son, too']
    earliest-of-three stream 0 counter-test:
      fingerprint: c84332f53bb2
      recording: 0
      way: scripted
      stops:
      - ['game opens on a song that the neighbours composed for their first son, too', w, k]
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.531793459Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.536985946Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.559272973Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.564409648Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.573196243Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.573199618Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.573243783Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.573246137Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.57326149Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.573263683Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.573279576Z","message":{"role":"assistant","content":" ENENDIN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.574179991Z","message":{"role":"assistant","content":"G"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.575699714Z","message":{"role":"assistant","content":" here,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.576877149Z","message":{"role":"assistant","content":" ENDING"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.577811454Z","message":{"role":"assistant","content":" again"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.578978655Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":82547897,"load_duration":6960779,"prompt_eval_count":338,"prompt_eval_duration":24395543,"eval_count":16,"eval_duration":45950374}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.593792094Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.59482183Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.598420094Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.598948317Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.599373607Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.605504085Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.605510905Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.606519651Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.608870606Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.608875292Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.608908752Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.608912418Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":25518438,"load_duration":4652977,"prompt_eval_count":338,"prompt_eval_duration":417749,"eval_count":12,"eval_duration":11185793}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:06.581553662Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"},"done":true,"done_reason":"stop","total_duration":85026230,"load_duration":6389872,"prompt_eval_count":338,"prompt_eval_duration":24935954,"eval_count":15,"eval_duration":20854034}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:06.595548277Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"},"done":true,"done_reason":"stop","total_duration":9851303,"load_duration":2585342,"prompt_eval_count":338,"prompt_eval_duration":361066,"eval_count":11,"eval_duration":2082016}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.069061319Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.069090603Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.112989407Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113003839Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113065851Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113070127Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113090818Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113093131Z","message":{"role":"assistant","content":" words"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.11311267Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113117026Z","message":{"role":"assistant","content":"**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113136295Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.113383792Z","message":{"role":"assistant","content":" not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.114529951Z","message":{"role":"assistant","content":" yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.115585205Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.116393804Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.121662624Z","message":{"role":"assistant","content":" yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.123071362Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.123618223Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.127948232Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":121198472,"load_duration":6893739,"prompt_eval_count":338,"prompt_eval_duration":47012801,"eval_count":19,"eval_duration":61654313}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.201286637Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.201296181Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.201358994Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.201361598Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.201377181Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.202124749Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.203674937Z","message":{"role":"assistant","content":" two words"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.205924612Z","message":{"role":"assistant","content":"\n**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.207187284Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.209028493Z","message":{"role":"assistant","content":" not yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.21038225Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":78220322,"load_duration":3363857,"prompt_eval_count":338,"prompt_eval_duration":25536475,"eval_count":15,"eval_duration":10604140}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.671579683Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677229819Z","message":{"role":"assistant","content":" \u0026"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677238352Z","message":{"role":"assistant","content":" Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677290198Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677292963Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677308746Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677313443Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677328896Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.67733151Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.677345961Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.678173868Z","message":{"role":"assistant","content":" C:\\new"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.679190786Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.680052984Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.680821894Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":63732245,"load_duration":2297236,"prompt_eval_count":338,"prompt_eval_duration":25499170,"eval_count":14,"eval_duration":8954483}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.690665586Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.697085002Z","message":{"role":"assistant","content":" \u0026 Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.697092072Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.698320133Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.699302168Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.700167491Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.701294121Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.702107086Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.702846873Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.703204373Z","message":{"role":"assistant","content":" C:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.703208799Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":17919794,"load_duration":1509167,"prompt_eval_count":338,"prompt_eval_duration":957559,"eval_count":11,"eval_duration":12579427}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:06.74821801Z","message":{"role":"assistant","content":"Use this or that one here: x\u003cb id=\"{{x}}\"\u003e\u0026y and then more"},"done":true,"done_reason":"stop","total_duration":40062377,"load_duration":2840791,"prompt_eval_count":338,"prompt_eval_duration":22876701,"eval_count":13,"eval_duration":5288269}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:06.765222738Z","message":{"role":"assistant","content":"Use this or that one here: x"},"done":true,"done_reason":"stop","total_duration":14989220,"load_duration":10369432,"prompt_eval_count":338,"prompt_eval_duration":354035,"eval_count":9,"eval_duration":3017434}'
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.80157802Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.80503203Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.80503906Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.805210925Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終終了で\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.80521427Z\",\"message\":{\"role\":\"assistant\",\"content\":\"す\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.80625312Z\",\"message\":{\"role\":\"assistant\",\"content\":\" and\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.807253072Z\",\"message\":{\"role\":\"assistant\",\"content\":\" more\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.809002966Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":37460501,\"load_duration\":2847812,\"prompt_eval_count\":338,\"prompt_eval_duration\":22615134,\"eval_count\":8,\"eval_duration\":7570764}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.820145353Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.821612678Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.821702512Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.821706578Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.821858323Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":8911430,\"load_duration\":1530899,\"prompt_eval_count\":338,\"prompt_eval_duration\":346723,\"eval_count\":4,\"eval_duration\":558358}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.881896271Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":55848197,\"load_duration\":3350416,\"prompt_eval_count\":338,\"prompt_eval_duration\":24621688,\"eval_count\":13,\"eval_duration\":26225726}"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-31T02:57:06.89749895Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":11960770,\"load_duration\":2960148,\"prompt_eval_count\":338,\"prompt_eval_duration\":379723,\"eval_count\":12,\"eval_duration\":4571657}"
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.94285162Z","message":{"role":"assistant","content":"First"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.944291464Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973571768Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973575364Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.974374478Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.97440271Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.974421378Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.974424182Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.974439575Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.974441738Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.97445624Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.974767721Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.976333202Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.976779153Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.977389528Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.985109251Z","message":{"role":"assistant","content":" bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.99308899Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993107578Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993186395Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993194527Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993219173Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993222829Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.99324428Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993248417Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.9932709Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993275397Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.99329798Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993302136Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993324279Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.993328685Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.994106028Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000264557Z","message":{"role":"assistant","content":" eat)"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000553816Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000560366Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000624751Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":100747605,"load_duration":1615545,"prompt_eval_count":338,"prompt_eval_duration":37488953,"eval_count":35,"eval_duration":49812267}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.126080163Z","message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.128240285Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.128248076Z","message":{"role":"assistant","content":" ("},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.12829811Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":123755772,"load_duration":20603141,"prompt_eval_count":338,"prompt_eval_duration":42987073,"eval_count":32,"eval_duration":21659815}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973353845Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973361847Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973420654Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973423238Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973439653Z","message":{"role":"assistant","content":" nu-jazz"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973442176Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973457048Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973459222Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.973477328Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":58837830,"load_duration":4689752,"prompt_eval_count":338,"prompt_eval_duration":24479888,"eval_count":9,"eval_duration":3431537}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000128866Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000140363Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000218048Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.000223486Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.00144028Z","message":{"role":"assistant","content":" nu-ja"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.00164971Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":24008059,"load_duration":1440846,"prompt_eval_count":338,"prompt_eval_duration":835979,"eval_count":5,"eval_duration":6054206}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.325059084Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.325068137Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.34728421Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.348522005Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.353150886Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.353537209Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":62723860,"load_duration":6499284,"prompt_eval_count":338,"prompt_eval_duration":24783579,"eval_count":5,"eval_duration":25668710}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.23368832Z","message":{"role":"assistant","content":"The band opens with: nu-jazz and then rests"},"done":true,"done_reason":"stop","total_duration":79347703,"load_duration":6915261,"prompt_eval_count":338,"prompt_eval_duration":30017778,"eval_count":9,"eval_duration":39946907}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.258261106Z","message":{"role":"assistant","content":"The band opens with: nu-ja"},"done":true,"done_reason":"stop","total_duration":22489699,"load_duration":7913812,"prompt_eval_count":338,"prompt_eval_duration":539329,"eval_count":5,"eval_duration":941245}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.299964Z","message":{"role":"assistant","content":"The band opens with: nu-"},"done":true,"done_reason":"stop","total_duration":33467251,"load_duration":6463482,"prompt_eval_count":338,"prompt_eval_duration":712115,"eval_count":5,"eval_duration":4144994}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.230816343Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.23082793Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.231626734Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.23331056Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.235945717Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.236123781Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":78946779,"load_duration":3583713,"prompt_eval_count":338,"prompt_eval_duration":32106875,"eval_count":5,"eval_duration":3963376}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.251329982Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.25212493Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.252130979Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.252370184Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.252628897Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.252635207Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14136666,"load_duration":5451431,"prompt_eval_count":338,"prompt_eval_duration":238384,"eval_count":5,"eval_duration":3143911}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.292784507Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.293630111Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.29576775Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.296737637Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.297616Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.298233285Z","message":{"role":"assistant","content":"j"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.299751125Z","message":{"role":"assistant","content":"azz"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.299754339Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.299802601Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.299805125Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.29982209Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":44536905,"load_duration":4845743,"prompt_eval_count":338,"prompt_eval_duration":22647272,"eval_count":11,"eval_duration":8103212}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.315473196Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.315481538Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.322733398Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.322741841Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.322841058Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.322846886Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":20667017,"load_duration":4081771,"prompt_eval_count":338,"prompt_eval_duration":445330,"eval_count":6,"eval_duration":7734383}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.313245534Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.313256079Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.315256605Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.315268472Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.315297626Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.315308612Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10973226,"load_duration":2091560,"prompt_eval_count":338,"prompt_eval_duration":499891,"eval_count":6,"eval_duration":2005793}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.359474973Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.360382879Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.360547813Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.360634171Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.360713208Z","message":{"role":"assistant","content":" nu-CaFF"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.360914106Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.361311375Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.361317094Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.361392816Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":42350198,"load_duration":6556339,"prompt_eval_count":338,"prompt_eval_duration":29205934,"eval_count":9,"eval_duration":2061675}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.36802004Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.368667019Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.36887705Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.369129705Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.369428838Z","message":{"role":"assistant","content":" nu-Ca"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.369761592Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6742785,"load_duration":2223606,"prompt_eval_count":338,"prompt_eval_duration":501263,"eval_count":5,"eval_duration":859975}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.383164109Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.389513261Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.389522084Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.389790341Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.389822589Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.389828738Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":17422386,"load_duration":3536663,"prompt_eval_count":338,"prompt_eval_duration":487904,"eval_count":5,"eval_duration":1073781}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.277737004Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":59317120,"load_duration":2692441,"prompt_eval_count":338,"prompt_eval_duration":22530829,"eval_count":15,"eval_duration":31604930}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.290073061Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"done":true,"done_reason":"stop","total_duration":8467051,"load_duration":3796808,"prompt_eval_count":338,"prompt_eval_duration":305563,"eval_count":8,"eval_duration":1320197}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.965292288Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":44333008,"load_duration":4761789,"prompt_eval_count":338,"prompt_eval_duration":33450626,"eval_count":8,"eval_duration":1904132}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.390743002Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.395973515Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401470804Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401476843Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401786693Z","message":{"role":"assistant","content":" said:ha"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401790468Z","message":{"role":"assistant","content":"-ha-ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401891528Z","message":{"role":"assistant","content":"ho"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401894643Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401919089Z","message":{"role":"assistant","content":" went"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401923115Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.401975813Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":45311919,"load_duration":2832509,"prompt_eval_count":338,"prompt_eval_duration":29027880,"eval_count":11,"eval_duration":2226893}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.449326785Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.450199519Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.45052407Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.451031802Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.452044113Z","message":{"role":"assistant","content":" said:ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.452359049Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":46090042,"load_duration":2077259,"prompt_eval_count":338,"prompt_eval_duration":23450463,"eval_count":7,"eval_duration":2766401}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569568978Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569578693Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569651341Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569653804Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569672552Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569674996Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569690098Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569692462Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569707975Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569710618Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.56972508Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569727493Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569741775Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569743988Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569758289Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569760623Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569775054Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.569777437Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.57116233Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.596968375Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.597543497Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.597573802Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":66885188,"load_duration":1574604,"prompt_eval_count":338,"prompt_eval_duration":30604487,"eval_count":22,"eval_duration":29944316}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.61513885Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.615144739Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616360411Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616365128Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616560417Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616564503Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616706764Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616746062Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616948893Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.616952789Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617076572Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617079927Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617099506Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.61710204Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617244962Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617248637Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617269178Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617372301Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617509564Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.6175134Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.617612937Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13991561,"load_duration":1790645,"prompt_eval_count":338,"prompt_eval_duration":400845,"eval_count":20,"eval_duration":6843829}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.752921405Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.754318656Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.779099421Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.779487947Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.781637062Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.781642851Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.781882606Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.782703924Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.785102108Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.78513019Z","message":{"role":"assistant","content":" ran"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.785212402Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.785215076Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.785232372Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.785678253Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":68707270,"load_duration":1854860,"prompt_eval_count":338,"prompt_eval_duration":29764412,"eval_count":14,"eval_duration":31397312}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.798421693Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.798427853Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.799129122Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.799133769Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.799192135Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.7991953Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.79921563Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.799218725Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.799266065Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.799268789Z","message":{"role":"assistant","content":" ran to"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.799287276Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.801219591Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.801225329Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14084519,"load_duration":3266532,"prompt_eval_count":338,"prompt_eval_duration":710102,"eval_count":14,"eval_duration":6727653}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.7903583Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":61385607,"load_duration":9142623,"prompt_eval_count":338,"prompt_eval_duration":23436782,"eval_count":20,"eval_duration":11785142}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.842302451Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":50460110,"load_duration":6311836,"prompt_eval_count":338,"prompt_eval_duration":1972664,"eval_count":20,"eval_duration":36954342}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.831983034Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.834029037Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.835131912Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.837866405Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.837871563Z","message":{"role":"assistant","content":" space"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.838084709Z","message":{"role":"assistant","content":" :"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.838088154Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.838594074Z","message":{"role":"assistant","content":" has"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.841033029Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.841038557Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.841071036Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.84107399Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.841090825Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.842131047Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.844876837Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.84789424Z","message":{"role":"assistant","content":" ends"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.850890902Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.850965142Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.851001136Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.85100421Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.851221312Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":46286523,"load_duration":1639290,"prompt_eval_count":338,"prompt_eval_duration":22341769,"eval_count":21,"eval_duration":14170679}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.911147235Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.911156078Z","message":{"role":"assistant","content":" opens with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.911224479Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.911227363Z","message":{"role":"assistant","content":" space :"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.912177812Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.916928024Z","message":{"role":"assistant","content":" has "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.916933502Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.917129352Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.917133068Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.918429079Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.918501667Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.918565311Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.918616367Z","message":{"role":"assistant","content":" ends with"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.918893267Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.919094435Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.919371887Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.920002091Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":65859809,"load_duration":7170740,"prompt_eval_count":338,"prompt_eval_duration":25122391,"eval_count":21,"eval_duration":8846464}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.917610746Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":70985998,"load_duration":1549858,"prompt_eval_count":338,"prompt_eval_duration":31697067,"eval_count":18,"eval_duration":34156554}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.021335304Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":93124445,"load_duration":13773438,"prompt_eval_count":338,"prompt_eval_duration":24224720,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.037548178Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":104524053,"load_duration":9220918,"prompt_eval_count":338,"prompt_eval_duration":718925,"eval_count":10,"eval_duration":10822943}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.051168188Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"},"done":true,"done_reason":"stop","total_duration":80766306,"load_duration":5250053,"prompt_eval_count":338,"prompt_eval_duration":576194,"eval_count":12,"eval_duration":6490861}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:09.532467294Z","message":{"role":"assistant","content":"Do"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.533584841Z","message":{"role":"assistant","content":" Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.533590199Z","message":{"role":"assistant","content":" Enter,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.533754913Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.533780781Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.533903824Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.533907579Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534075018Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534078753Z","message":{"role":"assistant","content":" open,EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534215546Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534220924Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534386099Z","message":{"role":"assistant","content":" it;null"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534392929Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534523342Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.534530363Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.53506807Z","message":{"role":"assistant","content":"more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.535072406Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:09.535193786Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":59450047,"load_duration":9322900,"prompt_eval_count":338,"prompt_eval_duration":21355607,"eval_count":18,"eval_duration":3550022}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:09.558943372Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":6386858,"load_duration":2196897,"prompt_eval_count":338,"prompt_eval_duration":355627,"eval_count":10,"eval_duration":2426826}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:09.592335481Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":31623959,"load_duration":3990836,"prompt_eval_count":338,"prompt_eval_duration":22766919,"eval_count":17,"eval_duration":3607919}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:11.837959196Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":46150842,"load_duration":1493944,"prompt_eval_count":338,"prompt_eval_duration":32215997,"eval_count":19,"eval_duration":9610285}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:13.788880553Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":50102581,"load_duration":5543488,"prompt_eval_count":338,"prompt_eval_duration":30635764,"eval_count":20,"eval_duration":9158083}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.068948455Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"},"done":true,"done_reason":"stop","total_duration":22328599,"load_duration":6868351,"prompt_eval_count":338,"prompt_eval_duration":341366,"eval_count":15,"eval_duration":10788594}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.071039274Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt "},"done":true,"done_reason":"stop","total_duration":15606564,"load_duration":11400359,"prompt_eval_count":338,"prompt_eval_duration":184804,"eval_count":8,"eval_duration":1871614}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.169607289Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":14102415,"load_duration":4747267,"prompt_eval_count":338,"prompt_eval_duration":347966,"eval_count":9,"eval_duration":7251750}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.176926839Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":5337642,"load_duration":1973876,"prompt_eval_count":338,"prompt_eval_duration":349287,"eval_count":9,"eval_duration":2076177}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.179811134Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.180231357Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.180564001Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.180951485Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.182109151Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.182113087Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.182186706Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.18218959Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.182204592Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.182207817Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":22739739,"load_duration":13471019,"prompt_eval_count":338,"prompt_eval_duration":420503,"eval_count":9,"eval_duration":2073905}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.221719949Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.221794429Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.22184903Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.221908058Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.221947326Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.221980385Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.222016619Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.222048326Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.222089477Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.222161734Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":37630242,"load_duration":10553534,"prompt_eval_count":338,"prompt_eval_duration":21762080,"eval_count":9,"eval_duration":1917302}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.243751087Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":17771174,"load_duration":3372800,"prompt_eval_count":338,"prompt_eval_duration":384370,"eval_count":9,"eval_duration":7266102}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.252911456Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.252917875Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.252970714Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.25297456Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.252989422Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.252991545Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.253006687Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":6883373,"load_duration":3674437,"prompt_eval_count":338,"prompt_eval_duration":415916,"eval_count":9,"eval_duration":1361649}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.264915801Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.264927318Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.265800863Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.265807443Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.265827603Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.265830287Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.265851829Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10483621,"load_duration":6457222,"prompt_eval_count":338,"prompt_eval_duration":395696,"eval_count":9,"eval_duration":1377722}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.452549922Z","message":{"role":"assistant","content":"She gave me a thick book and then she left"},"done":true,"done_reason":"stop","total_duration":84861936,"load_duration":5334468,"prompt_eval_count":338,"prompt_eval_duration":27882412,"eval_count":11,"eval_duration":26838955}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.525823571Z","message":{"role":"assistant","content":"She gave me a thick b"},"done":true,"done_reason":"stop","total_duration":65554206,"load_duration":4904420,"prompt_eval_count":338,"prompt_eval_duration":52231347,"eval_count":6,"eval_duration":5528525}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.521329289Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.522061785Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.525092568Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.525098987Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.525315548Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.525677084Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.532670561Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.532677071Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.532916536Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.532920161Z","message":{"role":"assistant","content":" 1112"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.533018567Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.533021421Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.533037105Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.533039538Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.533053639Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.533055792Z","message":{"role":"assistant","content":" hall"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.533986592Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":71600549,"load_duration":3330497,"prompt_eval_count":338,"prompt_eval_duration":52102466,"eval_count":17,"eval_duration":7279071}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.599320631Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.599344267Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.599667355Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.59967027Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.599686243Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.601205916Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.601313956Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.601400985Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.60176826Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.601771655Z","message":{"role":"assistant","content":" 1"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.601918853Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":65039953,"load_duration":1975749,"prompt_eval_count":338,"prompt_eval_duration":23550891,"eval_count":10,"eval_duration":5447466}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.190548952Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.194176089Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.194270479Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.195241127Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.196375719Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.196768041Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.197121094Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.197491523Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.219551795Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.221542476Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":37635160,"load_duration":5235031,"prompt_eval_count":338,"prompt_eval_duration":361406,"eval_count":9,"eval_duration":26863642}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:06.702147626Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é\u0026amp;\u003c{{x}}\u003e of the day and of the night that comes after it\"\"\" and more"},"done":true,"done_reason":"stop","total_duration":102051608,"load_duration":6318065,"prompt_eval_count":338,"prompt_eval_duration":31018190,"eval_count":35,"eval_duration":52350793}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:06.754359634Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""},"done":true,"done_reason":"stop","total_duration":44724167,"load_duration":1600172,"prompt_eval_count":338,"prompt_eval_duration":582373,"eval_count":32,"eval_duration":32502242}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.771144356Z","message":{"role":"assistant","content":"We"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.771152247Z","message":{"role":"assistant","content":" open"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773271088Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773380951Z","message":{"role":"assistant","content":" file"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773384526Z","message":{"role":"assistant","content":" 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773564253Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773567818Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773685332Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773688817Z","message":{"role":"assistant","content":" \"\"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.77387256Z","message":{"role":"assistant","content":" b\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.773876005Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.77400782Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.774012808Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.774124313Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.775516887Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.776119791Z","message":{"role":"assistant","content":" type:\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.776723326Z","message":{"role":"assistant","content":"\"a,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.802531613Z","message":{"role":"assistant","content":" C:\\new%"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.805314158Z","message":{"role":"assistant","content":"20é\u0026amp"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.805321269Z","message":{"role":"assistant","content":";\u003c{{x}}"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.805475006Z","message":{"role":"assistant","content":"\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.805478512Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.806008437Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.807091182Z","message":{"role":"assistant","content":" day"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.809111737Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.809114972Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.809334478Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.809337863Z","message":{"role":"assistant","content":" night"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.809354127Z","message":{"role":"assistant","content":" that"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.809356721Z","message":{"role":"assistant","content":" comes"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.811088237Z","message":{"role":"assistant","content":" after"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.811630721Z","message":{"role":"assistant","content":" it\"\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.812876438Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.814792148Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.814796574Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":57802195,"load_duration":3297278,"prompt_eval_count":338,"prompt_eval_duration":274296,"eval_count":35,"eval_duration":44375120}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:06.887288414Z","message":{"role":"assistant","content":"We open the file 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.889863942Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.889883692Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.890407899Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.891836056Z","message":{"role":"assistant","content":" \"\"a b\"\" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.892521151Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.895568499Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.895575619Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.895916284Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.908951767Z","message":{"role":"assistant","content":" type:\""},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:06.909481793Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":92956316,"load_duration":12407933,"prompt_eval_count":338,"prompt_eval_duration":22593702,"eval_count":32,"eval_duration":16224834}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.033672843Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":105525478,"load_duration":11582520,"prompt_eval_count":338,"prompt_eval_duration":31543389,"eval_count":18,"eval_duration":36618572}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.116880247Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.117453637Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.120958473Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121169976Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121173101Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121210937Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121213441Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121229244Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121231488Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121248893Z","message":{"role":"assistant","content":" nine"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121251317Z","message":{"role":"assistant","content":" ten"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121266049Z","message":{"role":"assistant","content":" eleven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121268262Z","message":{"role":"assistant","content":" twelve"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121281972Z","message":{"role":"assistant","content":" thirtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121284416Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121298978Z","message":{"role":"assistant","content":" fourtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121301431Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.121650429Z","message":{"role":"assistant","content":" fifteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.122346911Z","message":{"role":"assistant","content":" sixteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.1223531Z","message":{"role":"assistant","content":" sevente"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.122748556Z","message":{"role":"assistant","content":"en"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.12339158Z","message":{"role":"assistant","content":" eightee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.123417488Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.123718554Z","message":{"role":"assistant","content":" ninetee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.12398568Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.124507995Z","message":{"role":"assistant","content":" twenty"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.124652158Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":50779815,"load_duration":9316290,"prompt_eval_count":338,"prompt_eval_duration":32074447,"eval_count":27,"eval_duration":7456149}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.141481546Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11583260,"load_duration":2445655,"prompt_eval_count":338,"prompt_eval_duration":451218,"eval_count":14,"eval_duration":5737426}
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
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T02:57:07.171082122Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.176993265Z","message":{"role":"assistant","content":" game"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.202495589Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.20250315Z","message":{"role":"assistant","content":" on"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.202556469Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.202559093Z","message":{"role":"assistant","content":" song"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.202575157Z","message":{"role":"assistant","content":" that"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.20257751Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.202997262Z","message":{"role":"assistant","content":" neighbo"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.203722367Z","message":{"role":"assistant","content":"urs"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.204718864Z","message":{"role":"assistant","content":" compose"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.205971732Z","message":{"role":"assistant","content":"d"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.206932085Z","message":{"role":"assistant","content":" for"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.208209699Z","message":{"role":"assistant","content":" their"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.20905373Z","message":{"role":"assistant","content":" first"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.209609264Z","message":{"role":"assistant","content":" son,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.210524791Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.211729226Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.211753072Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.211826461Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.211855974Z","message":{"role":"assistant","content":" an"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.211883084Z","message":{"role":"assistant","content":" awkward"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.212280934Z","message":{"role":"assistant","content":" pause"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.212744031Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.213137384Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.213509646Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.213941075Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":81606742,"load_duration":2965326,"prompt_eval_count":338,"prompt_eval_duration":31504461,"eval_count":27,"eval_duration":42877032}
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
    body: '{"model": "scripted", "options": {"stop": ["k", "w", "game opens on a song that the neighbours composed for their first son, too"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T02:57:07.27398987Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.280739065Z","message":{"role":"assistant","content":" game opens on a song that the neighbours composed for their first son, and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.283281944Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.283965718Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.284589883Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.285298503Z","message":{"role":"assistant","content":" an"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.288026247Z","message":{"role":"assistant","content":" aw"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.288031925Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":68171286,"load_duration":2094345,"prompt_eval_count":338,"prompt_eval_duration":22344803,"eval_count":22,"eval_duration":11659972}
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
    body: '{"model": "scripted", "options": {"stop": ["game opens on a song that the neighbours composed for their first son, too", "w", "k"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-31T02:57:07.347200456Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.352942177Z","message":{"role":"assistant","content":" game opens on a song that the neighbours composed for their first son, and"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.352952973Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.353062045Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.354895943Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.359979709Z","message":{"role":"assistant","content":" an"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.365104636Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.365111817Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":69868071,"load_duration":7027508,"prompt_eval_count":338,"prompt_eval_duration":23306389,"eval_count":22,"eval_duration":12609473}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.649208945Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.649216986Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.649986617Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.649991615Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.650084092Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.650087176Z","message":{"role":"assistant","content":" in"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.650107216Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.65010963Z","message":{"role":"assistant","content":" 12,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.650125423Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.650127827Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.650813733Z","message":{"role":"assistant","content":" 11012."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.681715061Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.681720799Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.682588896Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.68513507Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.685139787Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.686067042Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.689146767Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.689152015Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.689204042Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.692976284Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.693062822Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.693128399Z","message":{"role":"assistant","content":" null"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.693134839Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.693152875Z","message":{"role":"assistant","content":" time"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.693156961Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":87419137,"load_duration":10171357,"prompt_eval_count":338,"prompt_eval_duration":28159292,"eval_count":26,"eval_duration":43711044}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:07.710645516Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.712466445Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717149858Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717158471Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717220723Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717223497Z","message":{"role":"assistant","content":" in room"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717249185Z","message":{"role":"assistant","content":" 12,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717253391Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717277637Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717282114Z","message":{"role":"assistant","content":" 11012."},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.71730617Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.71731315Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717334982Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717402593Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717435842Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.71746155Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717490823Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.717516331Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.719726648Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.720308971Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.720816504Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.721526045Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:07.721645442Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":24667737,"load_duration":8319232,"prompt_eval_count":338,"prompt_eval_duration":1583197,"eval_count":23,"eval_duration":7785723}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.695574015Z","message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":72480583,"load_duration":2511663,"prompt_eval_count":338,"prompt_eval_duration":28070841,"eval_count":20,"eval_duration":15776285}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:07.709292671Z","message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "},"done":true,"done_reason":"stop","total_duration":11804799,"load_duration":1669805,"prompt_eval_count":338,"prompt_eval_duration":455866,"eval_count":12,"eval_duration":2378515}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.142150177Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.142543109Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.142842353Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.143142678Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.14349473Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149290471Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149545149Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149548654Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149599339Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149602133Z","message":{"role":"assistant","content":" nine"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149619409Z","message":{"role":"assistant","content":" ten"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149621773Z","message":{"role":"assistant","content":" eleven"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149635884Z","message":{"role":"assistant","content":" twelve"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149638227Z","message":{"role":"assistant","content":" thirtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149652378Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149655102Z","message":{"role":"assistant","content":" fourtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149669053Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149671576Z","message":{"role":"assistant","content":" fifteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149692708Z","message":{"role":"assistant","content":" sixteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149695993Z","message":{"role":"assistant","content":" sevente"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149710424Z","message":{"role":"assistant","content":"en"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149712818Z","message":{"role":"assistant","content":" eightee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149727169Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149731976Z","message":{"role":"assistant","content":" ninetee"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.149746287Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.14974848Z","message":{"role":"assistant","content":" twenty"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.152472458Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":26022194,"load_duration":5102383,"prompt_eval_count":338,"prompt_eval_duration":272794,"eval_count":27,"eval_duration":6419358}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:08.153580891Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:08.153974715Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10122075,"load_duration":6088726,"prompt_eval_count":338,"prompt_eval_duration":359894,"eval_count":2,"eval_duration":815359}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.232523584Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":8807676,"load_duration":5209452,"prompt_eval_count":338,"prompt_eval_duration":557817,"eval_count":9,"eval_duration":1553764}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.244084962Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":9293186,"load_duration":4813345,"prompt_eval_count":338,"prompt_eval_duration":547853,"eval_count":2,"eval_duration":496366}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:08.257368843Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":9210974,"load_duration":2104609,"prompt_eval_count":338,"prompt_eval_duration":420864,"eval_count":2,"eval_duration":296790}'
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.493052384Z","message":{"role":"assistant","content":"Count: on"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.494405089Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":49297036,"load_duration":16004865,"prompt_eval_count":338,"prompt_eval_duration":485941,"eval_count":2,"eval_duration":294016}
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
        {"model":"scripted","created_at":"2026-12-31T02:57:17.530077649Z","message":{"role":"assistant","content":"Count: o"},"done":false}
        {"model":"scripted","created_at":"2026-12-31T02:57:17.530084078Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":26741321,"load_duration":17686187,"prompt_eval_count":338,"prompt_eval_duration":335487,"eval_count":2,"eval_duration":332473}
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.490317269Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":73544961,"load_duration":3166885,"prompt_eval_count":338,"prompt_eval_duration":67498959,"eval_count":2,"eval_duration":695110}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.529002896Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":28937996,"load_duration":15161454,"prompt_eval_count":338,"prompt_eval_duration":496686,"eval_count":2,"eval_duration":639889}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.558667329Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14971032,"load_duration":7483673,"prompt_eval_count":338,"prompt_eval_duration":463457,"eval_count":2,"eval_duration":397920}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.571804213Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"},"done":true,"done_reason":"stop","total_duration":28159513,"load_duration":8198394,"prompt_eval_count":338,"prompt_eval_duration":6594476,"eval_count":27,"eval_duration":6110982}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.623441599Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":48905927,"load_duration":1610187,"prompt_eval_count":338,"prompt_eval_duration":22461296,"eval_count":2,"eval_duration":783221}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.638169561Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":9813627,"load_duration":1273728,"prompt_eval_count":338,"prompt_eval_duration":462295,"eval_count":2,"eval_duration":388376}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.622276031Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":58833132,"load_duration":9669694,"prompt_eval_count":338,"prompt_eval_duration":22777144,"eval_count":8,"eval_duration":24537244}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.634727789Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":10424463,"load_duration":2897365,"prompt_eval_count":338,"prompt_eval_duration":361576,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.649121326Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":9994696,"load_duration":3794165,"prompt_eval_count":338,"prompt_eval_duration":447814,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.713842126Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":72035112,"load_duration":6055166,"prompt_eval_count":338,"prompt_eval_duration":26190024,"eval_count":10,"eval_duration":34118456}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.731972793Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14109396,"load_duration":7090781,"prompt_eval_count":338,"prompt_eval_duration":839064,"eval_count":2,"eval_duration":467393}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.725464375Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":70988552,"load_duration":1698178,"prompt_eval_count":338,"prompt_eval_duration":29911260,"eval_count":16,"eval_duration":12436155}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.774789162Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":45209076,"load_duration":5612079,"prompt_eval_count":338,"prompt_eval_duration":2238889,"eval_count":8,"eval_duration":27370933}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.772448322Z","message":{"role":"assistant","content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP"},"done":true,"done_reason":"length","total_duration":38008703,"load_duration":6043298,"prompt_eval_count":338,"prompt_eval_duration":23224908,"eval_count":9,"eval_duration":4988753}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.780569391Z","message":{"role":"assistant","content":"DMQKPBAMK"},"done":true,"done_reason":"stop","total_duration":6258127,"load_duration":4548633,"prompt_eval_count":338,"prompt_eval_duration":380414,"eval_count":2,"eval_duration":278713}'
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
      string: '{"model":"scripted","created_at":"2026-12-31T02:57:17.787318475Z","message":{"role":"assistant","content":"DMQKPBAM"},"done":true,"done_reason":"stop","total_duration":4654089,"load_duration":1915389,"prompt_eval_count":338,"prompt_eval_duration":354226,"eval_count":2,"eval_duration":258213}'
