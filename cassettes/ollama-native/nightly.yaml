# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-native, protocol: ollama, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:58:53Z', release: 4}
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
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
    earliest-of-three stream:
      fingerprint: 9caa6973c5b0
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
    earliest-of-three stream 0 counter-test:
      fingerprint: 9caa6973c5b0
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
      backing: {list-order-wins: 1}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.037249067Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.041019164Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.04102811Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.041208688Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.041280924Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.041313635Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.042013014Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.044964509Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.044968546Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.045032316Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.045035551Z","message":{"role":"assistant","content":" ENENDIN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.045063274Z","message":{"role":"assistant","content":"G"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.045734009Z","message":{"role":"assistant","content":" here,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.046569593Z","message":{"role":"assistant","content":" ENDING"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.048397104Z","message":{"role":"assistant","content":" again"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.048405279Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":65771209,"load_duration":3988495,"prompt_eval_count":338,"prompt_eval_duration":23376927,"eval_count":16,"eval_duration":10176786}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.06463639Z","message":{"role":"assistant","content":"the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.064643453Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.064704888Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.064708375Z","message":{"role":"assistant","content":" it,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.065447008Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.065455193Z","message":{"role":"assistant","content":" 1x5"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.065748121Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.065766045Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.066985107Z","message":{"role":"assistant","content":" cafe"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.066989575Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.067017668Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.067021925Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":17216736,"load_duration":7502613,"prompt_eval_count":338,"prompt_eval_duration":631482,"eval_count":12,"eval_duration":3759728}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.045578378Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"},"done":true,"done_reason":"stop","total_duration":62316103,"load_duration":3549905,"prompt_eval_count":338,"prompt_eval_duration":23260910,"eval_count":15,"eval_duration":32112285}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.061663916Z","message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"},"done":true,"done_reason":"stop","total_duration":11641160,"load_duration":3108228,"prompt_eval_count":338,"prompt_eval_duration":812591,"eval_count":11,"eval_duration":6547975}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.465672133Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.46897223Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.468992348Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.469081224Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.469084801Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.469328046Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.47004599Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.470843513Z","message":{"role":"assistant","content":" words"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.47154159Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.472260645Z","message":{"role":"assistant","content":"**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.473025257Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.473708145Z","message":{"role":"assistant","content":" not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.474340909Z","message":{"role":"assistant","content":" yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.474975678Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.475621937Z","message":{"role":"assistant","content":"User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.476250714Z","message":{"role":"assistant","content":" yes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.476861287Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.478346978Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.478634115Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":45625121,"load_duration":3988326,"prompt_eval_count":338,"prompt_eval_duration":23055495,"eval_count":19,"eval_duration":12142020}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.48498349Z","message":{"role":"assistant","content":"theEND"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.485206117Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.485973834Z","message":{"role":"assistant","content":" STOPS,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.488892918Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.48889953Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.491570419Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.494738239Z","message":{"role":"assistant","content":" two words"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.494896966Z","message":{"role":"assistant","content":"\n**User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.495014215Z","message":{"role":"assistant","content":"**"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.495387534Z","message":{"role":"assistant","content":" not yet,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.49623457Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15835440,"load_duration":1963074,"prompt_eval_count":338,"prompt_eval_duration":853438,"eval_count":15,"eval_duration":11609520}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.125499854Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.125513058Z","message":{"role":"assistant","content":" \u0026"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.125590072Z","message":{"role":"assistant","content":" Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.12559398Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.126270626Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.129002851Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.129008451Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.129046722Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.129052473Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.129076849Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.133061447Z","message":{"role":"assistant","content":" C:\\new"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.133066898Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.133113565Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.133118314Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":57904405,"load_duration":5930270,"prompt_eval_count":338,"prompt_eval_duration":23550321,"eval_count":14,"eval_duration":8071888}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.145015102Z","message":{"role":"assistant","content":"Tom"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.145021714Z","message":{"role":"assistant","content":" \u0026 Jerry"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.145087858Z","message":{"role":"assistant","content":" reach"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.145706135Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.14626425Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.146758695Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.147235809Z","message":{"role":"assistant","content":"of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.147702873Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.148177832Z","message":{"role":"assistant","content":" path"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.14860442Z","message":{"role":"assistant","content":" C:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.148702394Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13715793,"load_duration":7380485,"prompt_eval_count":338,"prompt_eval_duration":585505,"eval_count":11,"eval_duration":3805855}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.220360593Z","message":{"role":"assistant","content":"Use this or that one here: x\u003cb id=\"{{x}}\"\u003e\u0026y and then more"},"done":true,"done_reason":"stop","total_duration":65740512,"load_duration":2453803,"prompt_eval_count":338,"prompt_eval_duration":24351652,"eval_count":13,"eval_duration":36943949}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.237489474Z","message":{"role":"assistant","content":"Use this or that one here: x"},"done":true,"done_reason":"stop","total_duration":15341055,"load_duration":9779656,"prompt_eval_count":338,"prompt_eval_duration":771725,"eval_count":9,"eval_duration":2400864}'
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.274013129Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.276415605Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.280233442Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.280775406Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終終了で\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.280780526Z\",\"message\":{\"role\":\"assistant\",\"content\":\"す\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.280939063Z\",\"message\":{\"role\":\"assistant\",\"content\":\" and\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.280943Z\",\"message\":{\"role\":\"assistant\",\"content\":\" more\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.281006629Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":40082375,\"load_duration\":4318182,\"prompt_eval_count\":338,\"prompt_eval_duration\":24494959,\"eval_count\":8,\"eval_duration\":5864356}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.291277414Z\",\"message\":{\"role\":\"assistant\",\"content\":\"Grüße,\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.291283054Z\",\"message\":{\"role\":\"assistant\",\"content\":\" café\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.291746983Z\",\"message\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.291752042Z\",\"message\":{\"role\":\"assistant\",\"content\":\" これで終\"},\"done\":false}\n{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.291776919Z\",\"message\":{\"role\":\"assistant\",\"content\":\"\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":8509699,\"load_duration\":5331079,\"prompt_eval_count\":338,\"prompt_eval_duration\":725467,\"eval_count\":4,\"eval_duration\":749693}\n"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.333246821Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":39169006,\"load_duration\":3818818,\"prompt_eval_count\":338,\"prompt_eval_duration\":24090132,\"eval_count\":13,\"eval_duration\":8746383}"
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
      string: "{\"model\":\"scripted\",\"created_at\":\"2026-12-30T09:58:55.347701177Z\",\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"},\"done\":true,\"done_reason\":\"stop\",\"total_duration\":12651711,\"load_duration\":4184993,\"prompt_eval_count\":338,\"prompt_eval_duration\":510455,\"eval_count\":12,\"eval_duration\":5652891}"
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.377454509Z","message":{"role":"assistant","content":"First"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.378329296Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.401970778Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.404419231Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.405642681Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.406665445Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.407521197Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.408294465Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.409020854Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.410361614Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.411533277Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.4128867Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.412983161Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.412989883Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.416968671Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.416974512Z","message":{"role":"assistant","content":" bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.417015188Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.417018484Z","message":{"role":"assistant","content":" (the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.417038652Z","message":{"role":"assistant","content":" quick"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.417041537Z","message":{"role":"assistant","content":" brown"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.417060242Z","message":{"role":"assistant","content":" fox"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.417063148Z","message":{"role":"assistant","content":" jumps"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.41978925Z","message":{"role":"assistant","content":" over"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.420755008Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.421987705Z","message":{"role":"assistant","content":" lazy"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.422907627Z","message":{"role":"assistant","content":" dog"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.423125074Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.423549709Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.424878095Z","message":{"role":"assistant","content":" runs"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.424887473Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.425507684Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.425918092Z","message":{"role":"assistant","content":" eat)"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.426383113Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.426859274Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.427318714Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":82402951,"load_duration":3856518,"prompt_eval_count":338,"prompt_eval_duration":23316844,"eval_count":35,"eval_duration":46704247}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.469111Z","message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed),"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.469123444Z","message":{"role":"assistant","content":" second"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.478411108Z","message":{"role":"assistant","content":" ("},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.478419103Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":47453242,"load_duration":5481730,"prompt_eval_count":338,"prompt_eval_duration":691674,"eval_count":32,"eval_duration":38609572}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.402346681Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.404609808Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.405722781Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.40663038Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.407491131Z","message":{"role":"assistant","content":" nu-jazz"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.408263016Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.409097057Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.410448376Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.411634386Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":60400898,"load_duration":5778246,"prompt_eval_count":338,"prompt_eval_duration":23381365,"eval_count":9,"eval_duration":8788682}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.422265966Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.422758187Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.423248836Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.424886131Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.424982972Z","message":{"role":"assistant","content":" nu-ja"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.425032374Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11740616,"load_duration":3954041,"prompt_eval_count":338,"prompt_eval_duration":1076475,"eval_count":5,"eval_duration":2228462}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.612626661Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.613400689Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.614431068Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.617083814Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.617718662Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.622215499Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":42527814,"load_duration":1575740,"prompt_eval_count":338,"prompt_eval_duration":29362140,"eval_count":5,"eval_duration":4890484}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.229053463Z","message":{"role":"assistant","content":"The band opens with: nu-jazz and then rests"},"done":true,"done_reason":"stop","total_duration":62929220,"load_duration":1917239,"prompt_eval_count":338,"prompt_eval_duration":26036314,"eval_count":9,"eval_duration":30509108}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.236602002Z","message":{"role":"assistant","content":"The band opens with: nu-ja"},"done":true,"done_reason":"stop","total_duration":6429334,"load_duration":3386910,"prompt_eval_count":338,"prompt_eval_duration":315621,"eval_count":5,"eval_duration":1166775}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.244545621Z","message":{"role":"assistant","content":"The band opens with: nu-"},"done":true,"done_reason":"stop","total_duration":4886887,"load_duration":1954418,"prompt_eval_count":338,"prompt_eval_duration":262612,"eval_count":5,"eval_duration":1014139}'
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.222134893Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.223880009Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.224640543Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.225396167Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.226160648Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.226165337Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":57156765,"load_duration":9411917,"prompt_eval_count":338,"prompt_eval_duration":22512769,"eval_count":5,"eval_duration":4157091}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.241945063Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.241950653Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.242017709Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.242021436Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.242052404Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.242056572Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13833784,"load_duration":5131215,"prompt_eval_count":338,"prompt_eval_duration":279452,"eval_count":5,"eval_duration":1048923}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.277354412Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.282189743Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.282196155Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.282240878Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.282244124Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.2829632Z","message":{"role":"assistant","content":"j"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.283642271Z","message":{"role":"assistant","content":"azz"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.284208852Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.28477405Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.285372741Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.285915637Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":36997561,"load_duration":3419280,"prompt_eval_count":338,"prompt_eval_duration":23669674,"eval_count":11,"eval_duration":8592284}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.294057136Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.297950243Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.298016076Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.298084143Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.298149015Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.298240065Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10899311,"load_duration":3909608,"prompt_eval_count":338,"prompt_eval_duration":393516,"eval_count":6,"eval_duration":1348074}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.29714753Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.29715265Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.29732868Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.29733414Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.297400253Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.297405233Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9457122,"load_duration":1787426,"prompt_eval_count":338,"prompt_eval_duration":269965,"eval_count":6,"eval_duration":1246783}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.330747973Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.330756219Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.331411746Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.331416294Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.331448404Z","message":{"role":"assistant","content":" nu-CaFF"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.33145153Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.331470686Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.331473661Z","message":{"role":"assistant","content":" rests"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.331493198Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":31747634,"load_duration":4730975,"prompt_eval_count":338,"prompt_eval_duration":22832538,"eval_count":9,"eval_duration":2218292}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.33719464Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.337199619Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.337607994Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.337622451Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.337649391Z","message":{"role":"assistant","content":" nu-Ca"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.337653499Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":4776841,"load_duration":1720550,"prompt_eval_count":338,"prompt_eval_duration":338524,"eval_count":5,"eval_duration":1146887}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.343363948Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.3433703Z","message":{"role":"assistant","content":" band"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.345576669Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.345608218Z","message":{"role":"assistant","content":" with:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.345664464Z","message":{"role":"assistant","content":" nu-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.345669042Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6395902,"load_duration":1501671,"prompt_eval_count":338,"prompt_eval_duration":313677,"eval_count":5,"eval_duration":3467900}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.557899884Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":59510682,"load_duration":4068656,"prompt_eval_count":338,"prompt_eval_duration":22756095,"eval_count":15,"eval_duration":9928104}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.577113578Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ"},"done":true,"done_reason":"stop","total_duration":15312311,"load_duration":2604825,"prompt_eval_count":338,"prompt_eval_duration":486300,"eval_count":8,"eval_duration":1877813}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.624389538Z","message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"},"done":true,"done_reason":"stop","total_duration":37569502,"load_duration":2151156,"prompt_eval_count":338,"prompt_eval_duration":790860,"eval_count":8,"eval_duration":9572146}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.725662129Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.729920991Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.730955828Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.731756737Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.732449523Z","message":{"role":"assistant","content":" said:ha"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.734130921Z","message":{"role":"assistant","content":"-ha-ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.734138084Z","message":{"role":"assistant","content":"ho"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.734771881Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.735783243Z","message":{"role":"assistant","content":" went"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.738314652Z","message":{"role":"assistant","content":" home"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.738500239Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":105574884,"load_duration":3364007,"prompt_eval_count":338,"prompt_eval_duration":39159970,"eval_count":11,"eval_duration":12806120}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.752825152Z","message":{"role":"assistant","content":"They"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.752831144Z","message":{"role":"assistant","content":" all"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.752886527Z","message":{"role":"assistant","content":" laughed"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.752889894Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.752910262Z","message":{"role":"assistant","content":" said:ha-"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.75291461Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11263292,"load_duration":4957509,"prompt_eval_count":338,"prompt_eval_duration":722022,"eval_count":7,"eval_duration":1987832}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.785959533Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.788935062Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.789084352Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.789094922Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.789135427Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.78916352Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.789188817Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.789196251Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.789215637Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.789221829Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.792942293Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.792953324Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793006854Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793010741Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793034556Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793241693Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793246753Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793313478Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793317305Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793348613Z","message":{"role":"assistant","content":" END"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793352271Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.793403436Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":34078808,"load_duration":2196982,"prompt_eval_count":338,"prompt_eval_duration":23094388,"eval_count":22,"eval_duration":6428162}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.843034074Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.844888024Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.845753855Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.846806635Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.847408502Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.848245058Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.849054603Z","message":{"role":"assistant","content":" goes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.849753852Z","message":{"role":"assistant","content":" on."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.850585008Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.851448444Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.85226885Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.852957649Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.853966778Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.854670365Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.855894957Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.857754598Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.861043804Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.861049896Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.861086464Z","message":{"role":"assistant","content":" we"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.86108971Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.86111071Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":64034799,"load_duration":1843340,"prompt_eval_count":338,"prompt_eval_duration":23075101,"eval_count":20,"eval_duration":15827737}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.999242202Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.000891259Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.023413376Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.027034463Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.037010076Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.037020706Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.037077762Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.037081159Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.03710862Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.037111596Z","message":{"role":"assistant","content":" ran"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.037828237Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.038561369Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.039241112Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.040016543Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":76989498,"load_duration":5745063,"prompt_eval_count":338,"prompt_eval_duration":26887909,"eval_count":14,"eval_duration":40157234}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.049041215Z","message":{"role":"assistant","content":"Al!"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.049050513Z","message":{"role":"assistant","content":" Alan"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.049748078Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.049859647Z","message":{"role":"assistant","content":" Ally"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.050888283Z","message":{"role":"assistant","content":" met"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.052135888Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.052612871Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.053320335Z","message":{"role":"assistant","content":" ENTRY,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.055618276Z","message":{"role":"assistant","content":" then"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.057642986Z","message":{"role":"assistant","content":" ran to"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.058225086Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.060831665Z","message":{"role":"assistant","content":" EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.061021891Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":17513311,"load_duration":2992361,"prompt_eval_count":338,"prompt_eval_duration":529150,"eval_count":14,"eval_duration":12260218}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.050141886Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":72894252,"load_duration":3603585,"prompt_eval_count":338,"prompt_eval_duration":22647351,"eval_count":20,"eval_duration":21546673}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.072648142Z","message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1\u003c2 \u0026 café to the last word"},"done":true,"done_reason":"stop","total_duration":18761418,"load_duration":1987881,"prompt_eval_count":338,"prompt_eval_duration":984193,"eval_count":20,"eval_duration":11553014}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.103633931Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.108896852Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.129408015Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.133004407Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.133007783Z","message":{"role":"assistant","content":" space"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.133201445Z","message":{"role":"assistant","content":" :"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.133205793Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.136984546Z","message":{"role":"assistant","content":" has"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.137004203Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.137076198Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.13708261Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.137136661Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.137152401Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.137213365Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.13770776Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.138484694Z","message":{"role":"assistant","content":" ends"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.140863036Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.142135829Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.142178969Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.142215758Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.142249662Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":76143955,"load_duration":9858343,"prompt_eval_count":338,"prompt_eval_duration":26416335,"eval_count":21,"eval_duration":36434012}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.213103304Z","message":{"role":"assistant","content":" It"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.213112301Z","message":{"role":"assistant","content":" opens with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.21695301Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.216967528Z","message":{"role":"assistant","content":" space :"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.217034543Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.217037859Z","message":{"role":"assistant","content":" has "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.217060602Z","message":{"role":"assistant","content":" two,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.217212326Z","message":{"role":"assistant","content":"\u2028"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.217883412Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.220993023Z","message":{"role":"assistant","content":"\t"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.220998112Z","message":{"role":"assistant","content":"tab"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221035652Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221039049Z","message":{"role":"assistant","content":" ends with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221064586Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.224967562Z","message":{"role":"assistant","content":" newline"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.225003259Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.225042923Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":78857845,"load_duration":9798240,"prompt_eval_count":338,"prompt_eval_duration":23734435,"eval_count":21,"eval_duration":10831773}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.141181913Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":63539121,"load_duration":3302441,"prompt_eval_count":338,"prompt_eval_duration":24030901,"eval_count":18,"eval_duration":10654930}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.283756853Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":130547227,"load_duration":8048856,"prompt_eval_count":338,"prompt_eval_duration":23547867,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.289993336Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":140189936,"load_duration":6659475,"prompt_eval_count":338,"prompt_eval_duration":35823875,"eval_count":10,"eval_duration":26603866}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.301522356Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"},"done":true,"done_reason":"stop","total_duration":69545524,"load_duration":18183736,"prompt_eval_count":338,"prompt_eval_duration":975446,"eval_count":12,"eval_duration":7122321}'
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
        {"model":"scripted","created_at":"2026-12-30T09:59:02.261822022Z","message":{"role":"assistant","content":"Do"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.261845506Z","message":{"role":"assistant","content":" Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.28583015Z","message":{"role":"assistant","content":" Enter,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.286843707Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.287451986Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.288042331Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.288653465Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.290634222Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.291116776Z","message":{"role":"assistant","content":" open,EN"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.291596523Z","message":{"role":"assistant","content":"D"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.292207117Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.292749472Z","message":{"role":"assistant","content":" it;null"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.293316032Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.294632316Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.295144525Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.295657204Z","message":{"role":"assistant","content":"more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.296147713Z","message":{"role":"assistant","content":" text"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:02.297125052Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":61730306,"load_duration":1574568,"prompt_eval_count":338,"prompt_eval_duration":23421670,"eval_count":18,"eval_duration":34810298}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:02.316493996Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"},"done":true,"done_reason":"stop","total_duration":5767185,"load_duration":2041972,"prompt_eval_count":338,"prompt_eval_duration":562793,"eval_count":10,"eval_duration":2218383}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:02.353804794Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":35798447,"load_duration":2651062,"prompt_eval_count":338,"prompt_eval_duration":21719384,"eval_count":17,"eval_duration":10029743}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:04.070864432Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":57065164,"load_duration":7117432,"prompt_eval_count":338,"prompt_eval_duration":37533555,"eval_count":19,"eval_duration":7482767}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:05.119101558Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":35394892,"load_duration":1915235,"prompt_eval_count":338,"prompt_eval_duration":22711602,"eval_count":20,"eval_duration":9117457}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.321550735Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"},"done":true,"done_reason":"stop","total_duration":16448618,"load_duration":4080828,"prompt_eval_count":338,"prompt_eval_duration":5071884,"eval_count":15,"eval_duration":4209576}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.327520208Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt "},"done":true,"done_reason":"stop","total_duration":15580323,"load_duration":2558048,"prompt_eval_count":338,"prompt_eval_duration":247313,"eval_count":8,"eval_duration":5922225}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.432131258Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":8309193,"load_duration":2047553,"prompt_eval_count":338,"prompt_eval_duration":713255,"eval_count":9,"eval_duration":2440628}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.450024911Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":16493422,"load_duration":6384781,"prompt_eval_count":338,"prompt_eval_duration":2148522,"eval_count":9,"eval_duration":2803278}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.434690288Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.435132386Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.436229018Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.440625387Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.440638312Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.441274753Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.441870117Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.442434944Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.443010011Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.443274135Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":17093927,"load_duration":1721753,"prompt_eval_count":338,"prompt_eval_duration":325399,"eval_count":9,"eval_duration":4910903}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.460020961Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.460386255Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.460492174Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.461669057Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.461679546Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.461756049Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.461834106Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.462174553Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.462224366Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.462273869Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":6474889,"load_duration":2267313,"prompt_eval_count":338,"prompt_eval_duration":272110,"eval_count":9,"eval_duration":2721244}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.483269999Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":13410361,"load_duration":2123975,"prompt_eval_count":338,"prompt_eval_duration":878995,"eval_count":9,"eval_duration":4438888}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.496310137Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.496801798Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.496927282Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.49701137Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.50031871Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.500335201Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.500573126Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":11891649,"load_duration":3656585,"prompt_eval_count":338,"prompt_eval_duration":684572,"eval_count":9,"eval_duration":1978704}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.51005239Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.510057459Z","message":{"role":"assistant","content":" one two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.511769343Z","message":{"role":"assistant","content":" three four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.513914398Z","message":{"role":"assistant","content":" five six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.514964695Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.515114275Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.515337041Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12541084,"load_duration":5036978,"prompt_eval_count":338,"prompt_eval_duration":303278,"eval_count":9,"eval_duration":4964924}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.735634705Z","message":{"role":"assistant","content":"She gave me a thick book and then she left"},"done":true,"done_reason":"stop","total_duration":106672488,"load_duration":7089730,"prompt_eval_count":338,"prompt_eval_duration":47460797,"eval_count":11,"eval_duration":49765772}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.756746212Z","message":{"role":"assistant","content":"She gave me a thick b"},"done":true,"done_reason":"stop","total_duration":18353564,"load_duration":10742628,"prompt_eval_count":338,"prompt_eval_duration":671417,"eval_count":6,"eval_duration":2219015}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.817727085Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.819013473Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.842596645Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.844723426Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.84585255Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.846694155Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.847271766Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.848097171Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.848944938Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.849866543Z","message":{"role":"assistant","content":" 1112"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.8505326Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.851306609Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.852131352Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.853106397Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.853833528Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.854703557Z","message":{"role":"assistant","content":" hall"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.855459031Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":95945450,"load_duration":5441806,"prompt_eval_count":338,"prompt_eval_duration":24933831,"eval_count":17,"eval_duration":36231726}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.867103427Z","message":{"role":"assistant","content":"Not"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875291733Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.87535912Z","message":{"role":"assistant","content":" 12"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875366083Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875387583Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875390769Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875409534Z","message":{"role":"assistant","content":" 11012"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.87541269Z","message":{"role":"assistant","content":" but"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875430804Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875433759Z","message":{"role":"assistant","content":" 1"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.875455219Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16546261,"load_duration":1724458,"prompt_eval_count":338,"prompt_eval_duration":683830,"eval_count":10,"eval_duration":2803587}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.452259584Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.45302675Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.453839772Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.454327314Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.4547148Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.455112294Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.455516109Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.457804753Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.457809693Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.457847333Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":13327637,"load_duration":5775621,"prompt_eval_count":338,"prompt_eval_duration":838839,"eval_count":9,"eval_duration":5556851}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.145432633Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é\u0026amp;\u003c{{x}}\u003e of the day and of the night that comes after it\"\"\" and more"},"done":true,"done_reason":"stop","total_duration":76252829,"load_duration":1686416,"prompt_eval_count":338,"prompt_eval_duration":25951015,"eval_count":35,"eval_duration":42690912}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.230364528Z","message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""},"done":true,"done_reason":"stop","total_duration":75973616,"load_duration":6945620,"prompt_eval_count":338,"prompt_eval_duration":26826714,"eval_count":32,"eval_duration":19828493}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.24074644Z","message":{"role":"assistant","content":"We"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.240774112Z","message":{"role":"assistant","content":" open"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245040518Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245047331Z","message":{"role":"assistant","content":" file"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245070444Z","message":{"role":"assistant","content":" 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.24507367Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245094719Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245098186Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245118484Z","message":{"role":"assistant","content":" \"\"a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.24512191Z","message":{"role":"assistant","content":" b\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245141036Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245148941Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245443392Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.245700303Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.246316306Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.246321827Z","message":{"role":"assistant","content":" type:\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.246615356Z","message":{"role":"assistant","content":"\"a,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.246862829Z","message":{"role":"assistant","content":" C:\\new%"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.24884015Z","message":{"role":"assistant","content":"20é\u0026amp"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.248920631Z","message":{"role":"assistant","content":";\u003c{{x}}"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.2489737Z","message":{"role":"assistant","content":"\u003e"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.249040956Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.249088014Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.24914442Z","message":{"role":"assistant","content":" day"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.249193602Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.249232956Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.273831879Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.276383866Z","message":{"role":"assistant","content":" night"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.280282624Z","message":{"role":"assistant","content":" that"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.2804194Z","message":{"role":"assistant","content":" comes"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.280518285Z","message":{"role":"assistant","content":" after"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.280523394Z","message":{"role":"assistant","content":" it\"\"\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.280543142Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.280546277Z","message":{"role":"assistant","content":" more"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.280565834Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":47266643,"load_duration":3586613,"prompt_eval_count":338,"prompt_eval_duration":648353,"eval_count":35,"eval_duration":38793262}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.29977534Z","message":{"role":"assistant","content":"We open the file 3445"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.299817248Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.30099872Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.301011484Z","message":{"role":"assistant","content":" café,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.32928743Z","message":{"role":"assistant","content":" \"\"a b\"\" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.329292149Z","message":{"role":"assistant","content":" all."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.329366228Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.329369524Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.329389652Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.340873276Z","message":{"role":"assistant","content":" type:\""},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.340879458Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":57099167,"load_duration":5181629,"prompt_eval_count":338,"prompt_eval_duration":559978,"eval_count":32,"eval_duration":44649852}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.297603561Z","message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"},"done":true,"done_reason":"stop","total_duration":70059526,"load_duration":7918762,"prompt_eval_count":338,"prompt_eval_duration":318426,"eval_count":18,"eval_duration":8383943}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.356945396Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.357919349Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.364994232Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365005523Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.36505206Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365055627Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365077888Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365080914Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365099519Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365102534Z","message":{"role":"assistant","content":" nine"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365120528Z","message":{"role":"assistant","content":" ten"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365123434Z","message":{"role":"assistant","content":" eleven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.365455986Z","message":{"role":"assistant","content":" twelve"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.366054326Z","message":{"role":"assistant","content":" thirtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.366611519Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.367063756Z","message":{"role":"assistant","content":" fourtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.367545547Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.367962298Z","message":{"role":"assistant","content":" fifteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.370574056Z","message":{"role":"assistant","content":" sixteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.370666119Z","message":{"role":"assistant","content":" sevente"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.370740959Z","message":{"role":"assistant","content":"en"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.370820848Z","message":{"role":"assistant","content":" eightee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.370888845Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.370969797Z","message":{"role":"assistant","content":" ninetee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.371028557Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.37110487Z","message":{"role":"assistant","content":" twenty"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.371204236Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":47472578,"load_duration":6105097,"prompt_eval_count":338,"prompt_eval_duration":24038755,"eval_count":27,"eval_duration":13298602}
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
    body: '{"model": "scripted", "options": {"stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T09:58:56.413610651Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":40112532,"load_duration":5010689,"prompt_eval_count":338,"prompt_eval_duration":23325631,"eval_count":14,"eval_duration":7805099}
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
    body: '{"model": "scripted", "options": {"num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T09:58:55.523797511Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.524628537Z","message":{"role":"assistant","content":" game"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.54779498Z","message":{"role":"assistant","content":" opens"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.54905076Z","message":{"role":"assistant","content":" with"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.549734019Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.550448777Z","message":{"role":"assistant","content":" song"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.551145762Z","message":{"role":"assistant","content":" that"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.55168972Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.552357249Z","message":{"role":"assistant","content":" owners"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.55306295Z","message":{"role":"assistant","content":" wrote"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.55375234Z","message":{"role":"assistant","content":" for"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.554346603Z","message":{"role":"assistant","content":" their"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.55513051Z","message":{"role":"assistant","content":" first"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.555831142Z","message":{"role":"assistant","content":" son,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.556513028Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.557247022Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.558650188Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.559144734Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.560516381Z","message":{"role":"assistant","content":" puzzle"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.560951326Z","message":{"role":"assistant","content":" at"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.561352016Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.561937702Z","message":{"role":"assistant","content":" end"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.564086895Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":77632181,"load_duration":5277489,"prompt_eval_count":338,"prompt_eval_duration":24914796,"eval_count":23,"eval_duration":38160399}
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
    body: '{"model": "scripted", "options": {"stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T09:58:55.577018099Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.577024761Z","message":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.578969672Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.579391622Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.582095633Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.582608253Z","message":{"role":"assistant","content":" puzz"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.582702749Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":14576915,"load_duration":3135249,"prompt_eval_count":338,"prompt_eval_duration":596206,"eval_count":19,"eval_duration":9591392}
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
    body: '{"model": "scripted", "options": {"stop": ["game opens with a song that the owners wrote for their first son, too", "z", "l"], "num_predict": 64, "temperature": 0}, "stream": true, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"scripted","created_at":"2026-12-30T09:58:56.186328217Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221103349Z","message":{"role":"assistant","content":" game opens with a song that the owners wrote for their first son, and"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221107567Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221143805Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221150106Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221168431Z","message":{"role":"assistant","content":" pu"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.221172438Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":77719675,"load_duration":10902748,"prompt_eval_count":338,"prompt_eval_duration":29093227,"eval_count":19,"eval_duration":33298274}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.903139208Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.90325777Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.926082112Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.927607708Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.928461987Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.929260341Z","message":{"role":"assistant","content":" in"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.930115432Z","message":{"role":"assistant","content":" room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.9307556Z","message":{"role":"assistant","content":" 12,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.931627983Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.932414114Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.93327709Z","message":{"role":"assistant","content":" 11012."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.934114066Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.934941685Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.935787739Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.936638001Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.937507198Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.94014234Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.940147149Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.94165432Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.941659009Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.942124741Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.942575424Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.945528312Z","message":{"role":"assistant","content":" null"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.946671441Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.94684688Z","message":{"role":"assistant","content":" time"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.946917832Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":81059386,"load_duration":9462131,"prompt_eval_count":338,"prompt_eval_duration":24791815,"eval_count":26,"eval_duration":41726812}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:55.965504933Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.965510935Z","message":{"role":"assistant","content":" log"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.966009648Z","message":{"role":"assistant","content":" says"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.966014517Z","message":{"role":"assistant","content":" data:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.966161863Z","message":{"role":"assistant","content":" [DONE]"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.966166131Z","message":{"role":"assistant","content":" in room"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.966303789Z","message":{"role":"assistant","content":" 12,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.966307656Z","message":{"role":"assistant","content":" 1102"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.966442188Z","message":{"role":"assistant","content":" or"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.968612941Z","message":{"role":"assistant","content":" 11012."},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.968621257Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.968658045Z","message":{"role":"assistant","content":"\n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.968661712Z","message":{"role":"assistant","content":"Human:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.968680608Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.968697028Z","message":{"role":"assistant","content":" User:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.968716575Z","message":{"role":"assistant","content":" hi,"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.9687195Z","message":{"role":"assistant","content":" ###"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.969362073Z","message":{"role":"assistant","content":" Observa"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.969899098Z","message":{"role":"assistant","content":"tion:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.970481007Z","message":{"role":"assistant","content":" it"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.970986143Z","message":{"role":"assistant","content":" is"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.97139622Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:55.971583882Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":21191396,"load_duration":8443675,"prompt_eval_count":338,"prompt_eval_duration":708186,"eval_count":23,"eval_duration":9271027}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.942633262Z","message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"},"done":true,"done_reason":"stop","total_duration":61751395,"load_duration":1504425,"prompt_eval_count":338,"prompt_eval_duration":22502761,"eval_count":20,"eval_duration":15596640}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:55.956959157Z","message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "},"done":true,"done_reason":"stop","total_duration":12517410,"load_duration":2978845,"prompt_eval_count":338,"prompt_eval_duration":521666,"eval_count":12,"eval_duration":6078879}'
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.378346745Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.378365049Z","message":{"role":"assistant","content":" one"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.378437575Z","message":{"role":"assistant","content":" two"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.379825844Z","message":{"role":"assistant","content":" three"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.380702474Z","message":{"role":"assistant","content":" four"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.381179036Z","message":{"role":"assistant","content":" five"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.40906331Z","message":{"role":"assistant","content":" six"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409076935Z","message":{"role":"assistant","content":" seven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409145333Z","message":{"role":"assistant","content":" eight"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409148639Z","message":{"role":"assistant","content":" nine"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409169368Z","message":{"role":"assistant","content":" ten"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409172354Z","message":{"role":"assistant","content":" eleven"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409200597Z","message":{"role":"assistant","content":" twelve"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409203542Z","message":{"role":"assistant","content":" thirtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.409614942Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.410296949Z","message":{"role":"assistant","content":" fourtee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.410960691Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.411620146Z","message":{"role":"assistant","content":" fifteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.413826235Z","message":{"role":"assistant","content":" sixteen"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.413831064Z","message":{"role":"assistant","content":" sevente"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.418565476Z","message":{"role":"assistant","content":"en"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.418587427Z","message":{"role":"assistant","content":" eightee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.418635046Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.41894179Z","message":{"role":"assistant","content":" ninetee"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.420082455Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.421828964Z","message":{"role":"assistant","content":" twenty"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.421835326Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":48931991,"load_duration":2519787,"prompt_eval_count":338,"prompt_eval_duration":686866,"eval_count":27,"eval_duration":42599648}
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
        {"model":"scripted","created_at":"2026-12-30T09:58:56.42199225Z","message":{"role":"assistant","content":"Count:"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:58:56.422174531Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6042891,"load_duration":2875121,"prompt_eval_count":338,"prompt_eval_duration":245630,"eval_count":2,"eval_duration":258464}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.490288286Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":25368113,"load_duration":11443500,"prompt_eval_count":338,"prompt_eval_duration":1053462,"eval_count":9,"eval_duration":5634225}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.507414953Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":15155928,"load_duration":10669962,"prompt_eval_count":338,"prompt_eval_duration":463597,"eval_count":2,"eval_duration":268112}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:58:56.514838047Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":4331007,"load_duration":1459672,"prompt_eval_count":338,"prompt_eval_duration":254537,"eval_count":2,"eval_duration":252934}'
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.387722437Z","message":{"role":"assistant","content":"Count: on"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.387823927Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":28589314,"load_duration":3152351,"prompt_eval_count":338,"prompt_eval_duration":308697,"eval_count":2,"eval_duration":259025}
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
        {"model":"scripted","created_at":"2026-12-30T09:59:08.402471073Z","message":{"role":"assistant","content":"Count: o"},"done":false}
        {"model":"scripted","created_at":"2026-12-30T09:59:08.402477786Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10664301,"load_duration":5559186,"prompt_eval_count":338,"prompt_eval_duration":664343,"eval_count":2,"eval_duration":356618}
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.386740209Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":27677576,"load_duration":2883767,"prompt_eval_count":338,"prompt_eval_duration":22896878,"eval_count":2,"eval_duration":473676}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.403842981Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":11784358,"load_duration":5769059,"prompt_eval_count":338,"prompt_eval_duration":309310,"eval_count":2,"eval_duration":271077}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.414505279Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":7584697,"load_duration":2957065,"prompt_eval_count":338,"prompt_eval_duration":555460,"eval_count":2,"eval_duration":1392587}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.429924731Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"},"done":true,"done_reason":"stop","total_duration":21265594,"load_duration":1634640,"prompt_eval_count":338,"prompt_eval_duration":351167,"eval_count":27,"eval_duration":12915254}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.47938513Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":43975793,"load_duration":6908191,"prompt_eval_count":338,"prompt_eval_duration":22420526,"eval_count":2,"eval_duration":1149241}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.494444298Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":7458190,"load_duration":4855108,"prompt_eval_count":338,"prompt_eval_duration":641120,"eval_count":2,"eval_duration":263362}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.481268435Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":58479441,"load_duration":5646980,"prompt_eval_count":338,"prompt_eval_duration":24505069,"eval_count":8,"eval_duration":26106124}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.500927794Z","message":{"role":"assistant","content":"Count: on"},"done":true,"done_reason":"stop","total_duration":14100964,"load_duration":5456814,"prompt_eval_count":338,"prompt_eval_duration":513842,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.506260585Z","message":{"role":"assistant","content":"Count: o"},"done":true,"done_reason":"stop","total_duration":3326186,"load_duration":1689673,"prompt_eval_count":338,"prompt_eval_duration":682107,"eval_count":1}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.564697166Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":61768467,"load_duration":1485511,"prompt_eval_count":338,"prompt_eval_duration":27482802,"eval_count":10,"eval_duration":29020299}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.581369453Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11547535,"load_duration":7454273,"prompt_eval_count":338,"prompt_eval_duration":570899,"eval_count":2,"eval_duration":509383}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.566831721Z","message":{"role":"assistant","content":"Count: one two three four five six seven eight"},"done":true,"done_reason":"length","total_duration":56689731,"load_duration":6720048,"prompt_eval_count":338,"prompt_eval_duration":22819022,"eval_count":16,"eval_duration":8253848}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.579342359Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8364827,"load_duration":4276916,"prompt_eval_count":338,"prompt_eval_duration":546282,"eval_count":8,"eval_duration":2410431}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.614633025Z","message":{"role":"assistant","content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP"},"done":true,"done_reason":"length","total_duration":29601257,"load_duration":2578928,"prompt_eval_count":338,"prompt_eval_duration":22524010,"eval_count":9,"eval_duration":3145365}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.620501179Z","message":{"role":"assistant","content":"DMQKPBAMK"},"done":true,"done_reason":"stop","total_duration":4123749,"load_duration":2328258,"prompt_eval_count":338,"prompt_eval_duration":339044,"eval_count":2,"eval_duration":263413}'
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
      string: '{"model":"scripted","created_at":"2026-12-30T09:59:08.628110933Z","message":{"role":"assistant","content":"DMQKPBAM"},"done":true,"done_reason":"stop","total_duration":3173820,"load_duration":1405891,"prompt_eval_count":338,"prompt_eval_duration":369632,"eval_count":2,"eval_duration":347040}'
