# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-31T02:59:50Z', release: 4}
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T06:48:52Z', release: 4}
  exchanges: 103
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
    tokens-at-limit stream:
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
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [pass, '']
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
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" ENENDIN"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":"G"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" here,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-efb7b6e3-6781-42f2-9a94-547c55d27789","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a578424-8d33-422f-bc25-10590a0ef911","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f58d177f-4935-4be3-afa9-c8e14b231741","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1f550078-4e98-4b28-ad4c-87455ddbab50","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" words"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":"**User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" not"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" yet,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48ef23a2-a587-40e8-adb6-1ca191834c31","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":"two words"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":"\n**User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{"content":"t yet,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36d575b2-fe31-4881-8d89-e2b0fb3be3de","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" &"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" Jerry"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" C:\\new"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6af486a5-db87-4f1a-b5c3-82ba3d5da914","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":"& Jerry"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[{"index":0,"delta":{"content":" C:"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1284064d-0976-492a-92ba-3c52acb8a94a","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-512519a1-0f8d-41d0-8b81-c6e1d8aea264","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9263345c-f377-4ff4-8fb4-f4986ff458b7","choices":[{"index":0,"message":{"content":"Use this or that one here: x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終終了で\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"す\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" more\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-940374f8-47bf-47f2-981f-bb14e00bd8e1\",\"choices\":[],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-f053f72f-592d-4ad8-80a4-dbcbb0f6065a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-f053f72f-592d-4ad8-80a4-dbcbb0f6065a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-f053f72f-592d-4ad8-80a4-dbcbb0f6065a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-f053f72f-592d-4ad8-80a4-dbcbb0f6065a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-f053f72f-592d-4ad8-80a4-dbcbb0f6065a\",\"choices\":[],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-87579c44-5c6f-41e0-8c11-dcfd42da3976\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-d7cd3d04-c440-47e7-96b7-1fc38374a42e\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":"First","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" bed),"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" eat)"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8e52b14a-58d3-490f-87ea-ff674669e341","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-28d05799-8f94-4a27-999d-ad772458e0e6","choices":[{"index":0,"delta":{"content":"Firs","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28d05799-8f94-4a27-999d-ad772458e0e6","choices":[{"index":0,"delta":{"content":"t ("},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28d05799-8f94-4a27-999d-ad772458e0e6","choices":[{"index":0,"delta":{"content":"the quick brown fox jumps over the lazy dog and then runs home to bed),"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28d05799-8f94-4a27-999d-ad772458e0e6","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28d05799-8f94-4a27-999d-ad772458e0e6","choices":[{"index":0,"delta":{"content":" ("},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28d05799-8f94-4a27-999d-ad772458e0e6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28d05799-8f94-4a27-999d-ad772458e0e6","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream, earliest-wins stream 0 list-order, earliest-wins stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":" nu-jazz"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1a555f9e-2765-4bd7-ad79-94e5d0182411","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c21481ca-6187-46ee-a629-b5a1b7b4d1c7","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c21481ca-6187-46ee-a629-b5a1b7b4d1c7","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c21481ca-6187-46ee-a629-b5a1b7b4d1c7","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c21481ca-6187-46ee-a629-b5a1b7b4d1c7","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c21481ca-6187-46ee-a629-b5a1b7b4d1c7","choices":[{"index":0,"delta":{"content":" nu-ja"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c21481ca-6187-46ee-a629-b5a1b7b4d1c7","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1019edbb-0463-4143-9483-ceca8667aa5a","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1019edbb-0463-4143-9483-ceca8667aa5a","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1019edbb-0463-4143-9483-ceca8667aa5a","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1019edbb-0463-4143-9483-ceca8667aa5a","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1019edbb-0463-4143-9483-ceca8667aa5a","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1019edbb-0463-4143-9483-ceca8667aa5a","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f44dfa7c-0481-4dbe-a494-b4b68d71822a","choices":[{"index":0,"message":{"content":"The band opens with: nu-jazz and then rests","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-82cba6a4-3921-4921-96f6-565d70308fb0","choices":[{"index":0,"message":{"content":"The band opens with: nu-ja","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b39bc1f4-1e29-4a60-8d58-c28d45dfde36","choices":[{"index":0,"message":{"content":"The band opens with: nu-","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fdb7c1a0-f21c-4cd6-8cb4-71217261309b","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fdb7c1a0-f21c-4cd6-8cb4-71217261309b","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fdb7c1a0-f21c-4cd6-8cb4-71217261309b","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fdb7c1a0-f21c-4cd6-8cb4-71217261309b","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fdb7c1a0-f21c-4cd6-8cb4-71217261309b","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fdb7c1a0-f21c-4cd6-8cb4-71217261309b","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-56f2f29f-03c9-4e04-915b-c93673df0730","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-56f2f29f-03c9-4e04-915b-c93673df0730","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-56f2f29f-03c9-4e04-915b-c93673df0730","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-56f2f29f-03c9-4e04-915b-c93673df0730","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-56f2f29f-03c9-4e04-915b-c93673df0730","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-56f2f29f-03c9-4e04-915b-c93673df0730","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token, earliest-wins stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":"j"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":"azz"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eda509d9-0e00-400e-927e-f1a165dd946d","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ebc24642-2829-4596-b958-53a9ebffba65","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ebc24642-2829-4596-b958-53a9ebffba65","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ebc24642-2829-4596-b958-53a9ebffba65","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ebc24642-2829-4596-b958-53a9ebffba65","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ebc24642-2829-4596-b958-53a9ebffba65","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ebc24642-2829-4596-b958-53a9ebffba65","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ebc24642-2829-4596-b958-53a9ebffba65","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5ed7ed20-3f74-40c4-9dfc-100cad31a318","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5ed7ed20-3f74-40c4-9dfc-100cad31a318","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5ed7ed20-3f74-40c4-9dfc-100cad31a318","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5ed7ed20-3f74-40c4-9dfc-100cad31a318","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5ed7ed20-3f74-40c4-9dfc-100cad31a318","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5ed7ed20-3f74-40c4-9dfc-100cad31a318","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5ed7ed20-3f74-40c4-9dfc-100cad31a318","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":" nu-CaFF"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-308a3a76-cf3a-4816-8cfb-14a84955bb9e","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["F", "C"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-07d1dd7f-4dc4-45c5-9bba-635e12a1e187","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d1dd7f-4dc4-45c5-9bba-635e12a1e187","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d1dd7f-4dc4-45c5-9bba-635e12a1e187","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d1dd7f-4dc4-45c5-9bba-635e12a1e187","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d1dd7f-4dc4-45c5-9bba-635e12a1e187","choices":[{"index":0,"delta":{"content":" nu-Ca"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d1dd7f-4dc4-45c5-9bba-635e12a1e187","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["C", "F"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b271d838-33ea-4686-8379-48274c2126a2","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b271d838-33ea-4686-8379-48274c2126a2","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b271d838-33ea-4686-8379-48274c2126a2","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b271d838-33ea-4686-8379-48274c2126a2","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b271d838-33ea-4686-8379-48274c2126a2","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b271d838-33ea-4686-8379-48274c2126a2","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0f64b744-0387-4dbd-9dce-eb5fc43b6ca0","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2549f03d-79e7-4898-84d9-2cdd017d16c8","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["q", "quiz", "al"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-934c3b0b-2304-4187-ac76-968af5c6ffe4","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":" said:ha"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":"-ha-ha-"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":"ho"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":" went"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6f1ca856-1533-4757-a3cc-26504029809b","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a749c53e-42dc-446e-bb5a-1c78d9556fd1","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a749c53e-42dc-446e-bb5a-1c78d9556fd1","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a749c53e-42dc-446e-bb5a-1c78d9556fd1","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a749c53e-42dc-446e-bb5a-1c78d9556fd1","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a749c53e-42dc-446e-bb5a-1c78d9556fd1","choices":[{"index":0,"delta":{"content":" said:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a749c53e-42dc-446e-bb5a-1c78d9556fd1","choices":[{"index":0,"delta":{"content":"ha-"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a749c53e-42dc-446e-bb5a-1c78d9556fd1","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-778c5e9e-c51d-4c75-9b5c-212dffe9e639","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b1a1bf8b-d3f2-40e5-a849-2418d1250c48","choices":[{"index":0,"message":{"content":"She gave me a thick b","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" 1112"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{"content":" hall"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3da063af-3986-4fc4-8544-5664ff29e7db","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[{"index":0,"delta":{"content":" 1"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-304c1e24-b5f3-42c8-90fb-50e7e0b35956","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-48b4f58d-acec-4183-aa22-b0041cbc45e7","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5a83c976-0402-4377-805e-7bc36d0145c7","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" ran"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48a6aaf-c386-42d4-ae72-962afa9610f7","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":"ran to"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6c30ee7-73c6-46b7-b457-d170ad181717","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8ade6a0d-2081-4e87-a11a-379d947f7b6d","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9ad68a89-1dfd-467e-8087-1b26665d611b","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" opens\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" space\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" has\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ends\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3fa7696c-554d-4e82-b17d-5e1fdec3290a\",\"choices\":[],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" open\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"space :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ha\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" end\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-4d4a7d74-77ca-4781-973b-18140c302d6b\",\"choices\":[],\"created\":1798685992,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-967edcc6-9085-42eb-8796-8ef6b1a270ba","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-de1a2701-b2e4-4abc-81f6-831da82bc183","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-58f758bd-0f09-4996-aca0-7872f334a36f","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b091e128-619e-47aa-a0b3-3bece5cb0ae3","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d0705d55-e2d8-4680-a7eb-71685523d90d","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2f8bd09d-d10f-40a3-9d92-eb5dec343ce8","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ba57a6b9-9eac-4233-9a8a-1c535210acd5","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole, empty-reply whole 0 list-order, empty-reply whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-16b78ed9-5a76-4b89-9740-f3a908e9cab0","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5e3ad792-e444-4a82-9036-bb33c3bbcce9","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, match-on-limit stream, empty-reply whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-73e2fbb0-beff-4637-b883-b46c53c8d7f1","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f91c59a8-580f-42c6-b257-9245d77b6d75","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b34cca5f-2106-487a-a109-c3ee3ff02b8a","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0f722c17-da2f-4e37-b70e-358ef2cad684","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e61cd932-445d-4444-83ce-0b624b45dac9","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc01684-3a40-477e-8c5a-3f8b621a56f2","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bee53aa0-0c09-446e-a75e-1e2877e77a81","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a9fd380e-0f65-4cd0-9114-e78ed4350747","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9d42a48b-e6a7-42bb-b598-65599c83f89c","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d433c031-3ff6-4787-9a10-67b0c1dc7c6a","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":"We","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" open"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" file"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" 3445"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" \"\"a"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" b\"\""},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" type:\"\""},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":"\"a,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" C:\\new%"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":"20é&amp"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":";<{{x}}"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" day"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" night"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" comes"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" after"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" it\"\"\""},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad1d2ec2-a3c1-400f-8197-ea6c6f76b01c","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":"We open the file 3445"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":"\"\"a b"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":"\"\" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":" type:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{"content":"\""},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5263766d-db1d-4080-816f-bc4dd6039ead","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-and-repeats whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5a595923-4cbc-493e-a45c-c4d4930f2f2f","choices":[{"index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b14855d7-d639-413c-a401-7eedc9f0f627","choices":[{"index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798613336,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-abc8b864-7e72-4908-a66e-627f105654c2","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-stream stream, counted-to-the-end stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3bb8dc61-b5ca-40bf-bc3e-71e0915f928b","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0b0dffd4-d13b-4643-91f7-194078553519","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b0dffd4-d13b-4643-91f7-194078553519","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0b0dffd4-d13b-4643-91f7-194078553519","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" game"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" song"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" neighbo"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":"urs"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" compose"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" for"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" their"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" first"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" son,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" an"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" awkward"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" pause"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46dc8166-f695-46d4-92a9-69337ccf0b3b","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k", "w", "game opens on a song that the neighbours composed for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":"game opens on a song that the neighbours composed for their first son, and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":" an"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[{"index":0,"delta":{"content":" aw"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3e3d9de5-d86f-4685-b0eb-bc73579b8039","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["game opens on a song that the neighbours composed for their first son, too", "w", "k"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":"game opens on a song that the neighbours composed for their first son, and"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":" an"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ead41543-610e-401e-a5da-c17d190c3454","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" in"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" 12,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" 11012."},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" null"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{"content":" time"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b748174a-f5e1-434e-aecc-066733262809","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" i"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":"n room"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" 12,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" 11012."},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4cc59254-0565-499f-92ce-e10749164514","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c259a5d5-d08b-4a99-9e73-03b047838ccf","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4b813e3f-f1ac-4a09-a6e8-010975e505c9","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8ebac11-96bd-4ccc-8000-aa9f6a906461","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e8e72d86-3c1f-4ee8-99ab-d5e620dad444","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e8e72d86-3c1f-4ee8-99ab-d5e620dad444","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e8e72d86-3c1f-4ee8-99ab-d5e620dad444","choices":[],"created":1798685992,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [tokens-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-55beaf2c-b15f-4edf-9b1a-5557f1d333b5","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-07f13e68-07b9-4f98-9fdf-984e2354a19a","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-62dea5a6-d6a9-4de9-b704-4bf92ec74d38","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685992,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f934aacb-8ae9-42a6-a5ca-41e7e1392199","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f934aacb-8ae9-42a6-a5ca-41e7e1392199","choices":[{"index":0,"delta":{"content":"Count: on"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f934aacb-8ae9-42a6-a5ca-41e7e1392199","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e194ab7d-4c81-4481-9d99-023e1c3bd6e4","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e194ab7d-4c81-4481-9d99-023e1c3bd6e4","choices":[{"index":0,"delta":{"content":"Count: o"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e194ab7d-4c81-4481-9d99-023e1c3bd6e4","choices":[],"created":1798685993,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-db77a8e9-699a-4f67-bde5-f6966215d9cf","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 list-order 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-478fb8b6-cf49-4191-bb59-01bcf000e8b9","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fe6e4ae1-966f-4a68-aab8-712e5042a73b","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-13b3d9b8-d832-4c78-9d30-e4dded822381","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-511b7b4c-4848-4feb-ba3c-cd371bc60bbe","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-888067c5-2cdb-4356-a00f-2ced531eade9","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-80343e90-1b4d-4eac-af6f-73182421e8f0","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4661e37c-c290-4142-b9df-346af07aafd8","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 split-match 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d70d5f78-34d4-4091-9e72-a6fb9d48e041","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-543208f0-6789-4c80-9a37-bc882f267757","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e0f0e538-cfc6-4bef-89ff-1e62e5f25806","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9c9f0af2-8b36-425a-81b2-1311e54e4a6f","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 16, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2d666e06-24c4-488f-aa75-b8ecadf01999","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-45360617-5bcb-4275-9c73-61e56405a303","choices":[{"index":0,"message":{"content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["J", "DMQKPBAM", "KJ"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-efc8e1ee-5feb-424e-adf5-1499c6e7872a","choices":[{"index":0,"message":{"content":"DMQKPBAMK","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["KJ", "DMQKPBAM", "J"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0fe23bae-6d22-4b22-abde-5dd207c488c0","choices":[{"index":0,"message":{"content":"DMQKPBAM","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798685993,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
...
