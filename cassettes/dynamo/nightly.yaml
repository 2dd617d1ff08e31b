# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T10:08:32Z', release: 4}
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
        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" ENENDIN"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":"G"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" here,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cea7122-bdf7-4b17-95e0-347f6539fb40","choices":[],"created":1798625313,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-00d3ae64-6dea-4cdd-b96e-499f8a2c2d0e","choices":[],"created":1798625313,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-063fbd8f-2ba0-4564-811e-3dfa5837df5e","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-fcd3c83b-18d0-40c8-a068-3a4fe56a5385","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" words"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":"**User:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" not"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" yet,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f5a617c-6483-4b37-82e2-0ed552f68894","choices":[],"created":1798625313,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":"two words"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":"\n**User:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{"content":"t yet,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bca84d66-63a2-4907-ab14-233e9c643773","choices":[],"created":1798625313,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" &"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" Jerry"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" C:\\new"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aba0bfe-fe3e-43d0-bf8f-7937748fcccb","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":"& Jerry"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[{"index":0,"delta":{"content":" C:"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-949e4ab5-634a-41a0-99e8-497bea4ec81f","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-7aae4848-d3ce-4b0c-b2e8-57e3d7331781","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-ba7f8aa3-7e09-4d10-9220-9007b8e54202","choices":[{"index":0,"message":{"content":"Use this or that one here: x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: "data: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終終了で\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"す\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" more\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-b7092c32-b42d-4842-81df-487d9347d9f5\",\"choices\":[],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-5ba91f69-9de6-46ec-8068-dde291a152a8\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5ba91f69-9de6-46ec-8068-dde291a152a8\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5ba91f69-9de6-46ec-8068-dde291a152a8\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5ba91f69-9de6-46ec-8068-dde291a152a8\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5ba91f69-9de6-46ec-8068-dde291a152a8\",\"choices\":[],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "{\"id\":\"chatcmpl-bfdc1e26-7de8-4b52-b17c-a80a73850b18\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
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
      string: "{\"id\":\"chatcmpl-556a3242-fd41-4c86-9c87-fd54941395f6\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798625313,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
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
        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":"First","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" bed),"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" eat)"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-653ab182-f1a0-4e9d-8c5e-b166ac5fcae7","choices":[],"created":1798625313,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-44c146a4-2214-4c9a-9d27-e58c9bce658e","choices":[{"index":0,"delta":{"content":"Firs","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-44c146a4-2214-4c9a-9d27-e58c9bce658e","choices":[{"index":0,"delta":{"content":"t ("},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-44c146a4-2214-4c9a-9d27-e58c9bce658e","choices":[{"index":0,"delta":{"content":"the quick brown fox jumps over the lazy dog and then runs home to bed),"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-44c146a4-2214-4c9a-9d27-e58c9bce658e","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-44c146a4-2214-4c9a-9d27-e58c9bce658e","choices":[{"index":0,"delta":{"content":" ("},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-44c146a4-2214-4c9a-9d27-e58c9bce658e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-44c146a4-2214-4c9a-9d27-e58c9bce658e","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":" nu-jazz"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-70c39ff5-0b8e-4fbb-9f98-af5896bb53cf","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-253a25d3-7c5e-454e-ab85-62cb5618f497","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-253a25d3-7c5e-454e-ab85-62cb5618f497","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-253a25d3-7c5e-454e-ab85-62cb5618f497","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-253a25d3-7c5e-454e-ab85-62cb5618f497","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-253a25d3-7c5e-454e-ab85-62cb5618f497","choices":[{"index":0,"delta":{"content":" nu-ja"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-253a25d3-7c5e-454e-ab85-62cb5618f497","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-a265e98f-5ce6-41f2-a0e6-3e58e82790cb","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a265e98f-5ce6-41f2-a0e6-3e58e82790cb","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a265e98f-5ce6-41f2-a0e6-3e58e82790cb","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a265e98f-5ce6-41f2-a0e6-3e58e82790cb","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a265e98f-5ce6-41f2-a0e6-3e58e82790cb","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a265e98f-5ce6-41f2-a0e6-3e58e82790cb","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-776d38d2-f1b7-4dd0-bfd2-ff0f9c23c0f7","choices":[{"index":0,"message":{"content":"The band opens with: nu-jazz and then rests","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-6556657f-640a-4c7e-abe4-8f3683476c27","choices":[{"index":0,"message":{"content":"The band opens with: nu-ja","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5fdf9f58-830e-4a35-886b-8e6b2152dae1","choices":[{"index":0,"message":{"content":"The band opens with: nu-","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-8c1824f1-ccbd-480d-bc8c-17a4ee6de4a5","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8c1824f1-ccbd-480d-bc8c-17a4ee6de4a5","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8c1824f1-ccbd-480d-bc8c-17a4ee6de4a5","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8c1824f1-ccbd-480d-bc8c-17a4ee6de4a5","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8c1824f1-ccbd-480d-bc8c-17a4ee6de4a5","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8c1824f1-ccbd-480d-bc8c-17a4ee6de4a5","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-d9b20991-e7e0-46d1-9490-3a3f3eb7e3fc","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d9b20991-e7e0-46d1-9490-3a3f3eb7e3fc","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d9b20991-e7e0-46d1-9490-3a3f3eb7e3fc","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d9b20991-e7e0-46d1-9490-3a3f3eb7e3fc","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d9b20991-e7e0-46d1-9490-3a3f3eb7e3fc","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d9b20991-e7e0-46d1-9490-3a3f3eb7e3fc","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":"j"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":"azz"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91d986aa-07e0-4a50-a4e7-c1b72dc1e84a","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-1db8718a-c3d1-460d-9860-91175da4d69b","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1db8718a-c3d1-460d-9860-91175da4d69b","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1db8718a-c3d1-460d-9860-91175da4d69b","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1db8718a-c3d1-460d-9860-91175da4d69b","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1db8718a-c3d1-460d-9860-91175da4d69b","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1db8718a-c3d1-460d-9860-91175da4d69b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1db8718a-c3d1-460d-9860-91175da4d69b","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-a907a23b-f8cc-4917-bd97-c60dd512f2a6","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a907a23b-f8cc-4917-bd97-c60dd512f2a6","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a907a23b-f8cc-4917-bd97-c60dd512f2a6","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a907a23b-f8cc-4917-bd97-c60dd512f2a6","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a907a23b-f8cc-4917-bd97-c60dd512f2a6","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a907a23b-f8cc-4917-bd97-c60dd512f2a6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a907a23b-f8cc-4917-bd97-c60dd512f2a6","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":" nu-CaFF"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5bbfe520-357b-4adf-bdc5-6d16358405a4","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-3a21e70f-f29e-436c-8be1-c9ee6dd59082","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a21e70f-f29e-436c-8be1-c9ee6dd59082","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a21e70f-f29e-436c-8be1-c9ee6dd59082","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a21e70f-f29e-436c-8be1-c9ee6dd59082","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a21e70f-f29e-436c-8be1-c9ee6dd59082","choices":[{"index":0,"delta":{"content":" nu-Ca"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a21e70f-f29e-436c-8be1-c9ee6dd59082","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-b67f6942-a388-4564-b90a-00b0b6b84b14","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b67f6942-a388-4564-b90a-00b0b6b84b14","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b67f6942-a388-4564-b90a-00b0b6b84b14","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b67f6942-a388-4564-b90a-00b0b6b84b14","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b67f6942-a388-4564-b90a-00b0b6b84b14","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b67f6942-a388-4564-b90a-00b0b6b84b14","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-fe7f8870-ac5a-44b4-b535-c8d6a5e7494a","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-1250cee8-3ff4-4da8-86a1-6bd8b5a0885b","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-8980baa1-0604-4467-84d9-3b074b3eee65","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":" said:ha"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":"-ha-ha-"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":"ho"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":" went"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77a80c60-6b34-4acb-aa35-8b76c5b12432","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-267afe95-7a6d-4661-8ca6-0fea02773cb4","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-267afe95-7a6d-4661-8ca6-0fea02773cb4","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-267afe95-7a6d-4661-8ca6-0fea02773cb4","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-267afe95-7a6d-4661-8ca6-0fea02773cb4","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-267afe95-7a6d-4661-8ca6-0fea02773cb4","choices":[{"index":0,"delta":{"content":" said:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-267afe95-7a6d-4661-8ca6-0fea02773cb4","choices":[{"index":0,"delta":{"content":"ha-"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-267afe95-7a6d-4661-8ca6-0fea02773cb4","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-d945875d-0589-4730-bbb2-3e02b81a08f1","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-87965643-ccc9-4efd-a6e5-949f78e25937","choices":[{"index":0,"message":{"content":"She gave me a thick b","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" 1112"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{"content":" hall"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b60ac70-d53e-471c-bd0e-3e2a52ca1fbc","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[{"index":0,"delta":{"content":" 1"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c321abde-a215-4acf-87b4-cca3d93663d8","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aacf36dd-c1e3-4d4e-83a4-39ee465adac5","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf191db2-0b6c-402b-abb5-09e8f9ecdbe6","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" ran"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8f1e4163-2e60-4941-9e4d-2d66f5d4859c","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":"ran to"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2addd1bf-89c2-4a53-8546-61d27281c670","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-de9eec32-b695-4ac7-8dd6-aee1c535f5e4","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-08ee98c9-79be-40c5-b3e2-0b26c21d6caf","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: "data: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" opens\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" space\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" has\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ends\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-ea664ff1-bb8c-4a97-b632-3f77370815ea\",\"choices\":[],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" open\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"space :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ha\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" end\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-c710ed78-c96e-4728-9938-e5e6103daad9\",\"choices\":[],\"created\":1798625314,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-b172dc8c-e39b-464a-b9e9-c07eef93895c","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-fd3d3c38-930e-43f3-a360-702d335dce1a","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-407d6bad-4c68-44e7-a433-da414b93fb44","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-0c68abac-1b52-4f5c-968a-21163dcfb1ae","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-83c185e1-bcf6-46da-a921-28414f44cf15","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-c97c709f-d356-4ba9-8b6c-631eb7fef35c","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-a31094f7-0dec-4478-ab6c-7da3f1ece83c","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-f5816744-ed87-4034-9864-be73410e5250","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-ad789c71-21d0-4f1c-a4d9-ba48883beb80","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7cb25e7f-063e-434e-9c24-a95bac01d610","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb5b934-147b-4b90-b4ca-2e4764a16a89","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d9fa4b-03bd-4267-bc21-c8a5e276e754","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-a62ddb2d-47dd-43f9-85e6-b7441cd4c9ce","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-16f5c807-f990-4348-aea9-5b98c2b723d7","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-33854d0b-3049-46ef-abcd-c86a57448f96","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-fb9a2ff9-3110-4785-8c42-52689778abf4","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-910f6e2c-481c-49e2-b655-4b2c13448f5d","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":"We","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" open"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" file"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" 3445"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" \"\"a"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" b\"\""},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" type:\"\""},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":"\"a,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" C:\\new%"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":"20é&amp"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":";<{{x}}"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" day"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" night"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" comes"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" after"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" it\"\"\""},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f24905fa-ab61-402e-9ca3-9040ed311918","choices":[],"created":1798625313,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":"We open the file 3445"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":"\"\"a b"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":"\"\" and"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":" type:"},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{"content":"\""},"finish_reason":null,"logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625313,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24d9fc98-a2ec-4f5f-a63b-54a167fbdf45","choices":[],"created":1798625313,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-7ef19bc3-7d63-4d3f-a6c2-32453c8e833b","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8db7a238-7f8e-4a29-980d-5f8da89d4a48","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-55c5f9a9-12da-4a7d-8724-18c5b405f5e6","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55c5f9a9-12da-4a7d-8724-18c5b405f5e6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55c5f9a9-12da-4a7d-8724-18c5b405f5e6","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" game"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" song"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" owners"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" wrote"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" for"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" their"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" first"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" son,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" puzzle"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c27b2f99-09b6-45df-828c-98b0c26534ff","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361,"completion_tokens_details":{"reasoning_tokens":0}}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[{"index":0,"delta":{"content":"game opens with a song that the owners wrote for their first son, and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[{"index":0,"delta":{"content":" puzz"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-79693b91-937f-40a2-81ce-a7cfd7ea12a5","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357,"completion_tokens_details":{"reasoning_tokens":0}}}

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
    body: '{"model": "scripted", "stop": ["game opens with a song that the owners wrote for their first son, too", "z", "l"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[{"index":0,"delta":{"content":"game opens with a song that the owners wrote for their first son, and"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[{"index":0,"delta":{"content":" pu"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-50fdb36d-1d14-41a8-94f7-9a24eb39e305","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" in"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" 12,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" 11012."},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" null"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{"content":" time"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3020c3fa-6067-4bca-9b57-15eadbbba16d","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" i"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":"n room"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" 12,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" 11012."},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2672938-6c1b-4254-a7bf-9f0af5081e39","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-be1d5a01-e919-4113-9d28-bbc037b905cc","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-af1dc912-f2d8-4455-82de-c4b2937eec35","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9835cb6-4375-450f-9d53-811ba7524498","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-72e098c5-a116-4d38-8280-80a5ac1763d4","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-72e098c5-a116-4d38-8280-80a5ac1763d4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-72e098c5-a116-4d38-8280-80a5ac1763d4","choices":[],"created":1798625314,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-62426549-494f-429e-b841-909df5bae27c","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-aee883bf-5e9e-4aa1-bd41-d4c4ec47bb78","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-087b5fcf-8593-4ec5-b124-79fff8b53217","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625314,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-37ced9ee-9cf0-4ca7-a3cc-172cb4854a02","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-37ced9ee-9cf0-4ca7-a3cc-172cb4854a02","choices":[{"index":0,"delta":{"content":"Count: on"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-37ced9ee-9cf0-4ca7-a3cc-172cb4854a02","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-c48aef26-5123-4507-a686-03be8cf09213","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48aef26-5123-4507-a686-03be8cf09213","choices":[{"index":0,"delta":{"content":"Count: o"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c48aef26-5123-4507-a686-03be8cf09213","choices":[],"created":1798625315,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-ba4dad98-ca74-4449-a70d-44e76a2ef240","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-1decb7d9-5ce9-4d53-b56b-5c5eb681a455","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-901fedc2-f090-49f6-af86-1d536b2f34a1","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-b94d5383-79df-4d2f-93cb-a28a2763c57f","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-769e420f-8fe8-473f-9198-0f541dc543c5","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-3951a9ea-78b8-4578-9444-4754975fbc24","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-50fb7ee1-61e7-4991-b49a-569bcd02411b","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-a65d4187-49d4-4c3f-95c9-e20834d1897c","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-e2c803ef-24fb-4bea-80f1-6c955d0db43e","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5295e732-1bff-4091-9775-06f18744d238","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-3184a9d2-476e-429b-9fef-5189eec971f8","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-9c723f6d-4576-456c-b762-5d1bb12f3888","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-335573b8-a102-44df-8a44-13ab05fbd1a8","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-439d7248-1c61-4ca4-839d-f41c126d00dd","choices":[{"index":0,"message":{"content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-055aad05-71fa-4772-b768-7fb05cba2021","choices":[{"index":0,"message":{"content":"DMQKPBAMK","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-64ae2371-4b13-437d-97e3-27188f448283","choices":[{"index":0,"message":{"content":"DMQKPBAM","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798625315,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
...
