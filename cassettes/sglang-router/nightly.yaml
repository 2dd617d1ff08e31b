# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: sglang-router, protocol: openai-chat, model: scripted, version: '0.3.2 (with stopcheck''s worker, which ends each reply)', scripted: true, recorded_at: '2026-12-31T02:59:55Z', release: 4}
  - {provider: sglang-router, protocol: openai-chat, model: scripted, version: '0.3.2 (with stopcheck''s worker, which ends each reply)', scripted: true, recorded_at: '2026-12-30T06:49:07Z', release: 4}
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
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z, '112', '345']
    empty-stream stream:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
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
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1x5","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENENDIN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"G","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" here,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENDING","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" again","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-e76c87e0-e418-4879-a59f-6e409dbc6e66","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1x5","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"ENDING"}]}

        data: {"id":"chatcmpl-54848dba-d17b-4550-851d-d1e3133f03fc","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f6bf802b-6002-4b36-b87d-3a8c1455fed9","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8fae563f-0238-4d45-8c5e-9b00c0839ae6","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final","reasoning_content":null},"finish_reason":"stop","matched_stop":"Answer:"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349},"system_fingerprint":"default"}'
- stopcheck:
    cells: [spaces-in-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"theEND","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" words","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" yet,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" yes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-339e6a71-c7e0-4b2a-9bcc-74b67352201d","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"theEND","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"two words","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n**User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" no","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t yet,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\nUser:"}]}

        data: {"id":"chatcmpl-d40c24b4-dcc6-4a02-9ede-fe18579c0a6a","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Tom","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" &","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Jerry","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" reach","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" path","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:\\new","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-f5b770e4-261d-48fc-9527-a64371eac145","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Tom","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"& Jerry","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" reach","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" path","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\\n"}]}

        data: {"id":"chatcmpl-712eaee5-e05f-4a81-b481-6e19ca34a75b","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fbc52e5f-5db7-4755-a73d-29436bf8753b","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351},"system_fingerprint":"default"}'
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3be3a79e-d752-43d4-b270-60393e749040","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x","reasoning_content":null},"finish_reason":"stop","matched_stop":"<b id=\"{{x}}\">&"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Grüße,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" これで終終了で\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"す\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" more\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-4ca212ee-4acb-41a9-8cd5-2881e6397347\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-f47b74e4-326d-4f41-b14b-22afc7bd267a\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-f47b74e4-326d-4f41-b14b-22afc7bd267a\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Grüße,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-f47b74e4-326d-4f41-b14b-22afc7bd267a\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-f47b74e4-326d-4f41-b14b-22afc7bd267a\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-f47b74e4-326d-4f41-b14b-22afc7bd267a\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" これで終\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-f47b74e4-326d-4f41-b14b-22afc7bd267a\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":\"終了\"}]}\n\ndata: {\"id\":\"chatcmpl-f47b74e4-326d-4f41-b14b-22afc7bd267a\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-d34541ed-fcc9-442a-9a22-f21dbfc8b500\",\"object\":\"chat.completion\",\"created\":1798685997,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"reasoning_content\":null},\"finish_reason\":\"stop\",\"matched_stop\":256}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351},\"system_fingerprint\":\"default\"}"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-227c9afc-4f86-4304-ad2e-ff0f62281265\",\"object\":\"chat.completion\",\"created\":1798685997,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"reasoning_content\":null},\"finish_reason\":\"stop\",\"matched_stop\":\"é \U0001F30A\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350},\"system_fingerprint\":\"default\"}"
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"First","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" quick","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" brown","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fox","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" jumps","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" over","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" lazy","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" dog","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" runs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" bed),","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" second","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" quick","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" brown","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fox","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" jumps","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" over","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" lazy","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" dog","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" runs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eat)","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-e0601628-369a-4888-8ac6-fcd953e7f1a4","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Firs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t (","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the quick brown fox jumps over the lazy dog and then runs home to bed),","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" second","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"the quick brown fox jumps over the lazy dog and then runs home to eat"}]}

        data: {"id":"chatcmpl-da338500-7488-4fa4-8625-4e1019f5668c","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream, earliest-wins stream 0 list-order, earliest-wins stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-jazz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-755b267a-4d27-4d48-8714-0ffe97eb9e22","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-ja","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-5dc8603e-b361-4e9b-8d3d-18660398b6c7","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-03719736-9e94-4d6a-9923-c2f8959e60c5","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-21366730-fdff-45f3-8bc8-c598ee3b59fc","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-jazz and then rests","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-339a39bc-feab-4f4c-9d6a-3a04f1589349","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-ja","reasoning_content":null},"finish_reason":"stop","matched_stop":"j"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f8e2d2c-836e-4261-b0a3-40deb2cad32a","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-","reasoning_content":null},"finish_reason":"stop","matched_stop":"j"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
- stopcheck:
    cells: [earliest-wins stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-d178a902-5ab4-4da3-b58c-aac074220fb7","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-45278cd7-046a-4ff8-9634-719de671d81a","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token, earliest-wins stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"j","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"azz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-23d2ded9-cba5-4ec5-abad-99069d0cd969","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-43986e03-f6eb-40ab-ac61-6a62d5adf868","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-7eb1bc57-6bc4-426a-978e-d0d74cb7443d","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-CaFF","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-cee7a486-bc90-48a2-a467-b94b64efff7c","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["F", "C"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-Ca","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"C"}]}

        data: {"id":"chatcmpl-68e18822-1a3c-4194-9616-32cd14e49eee","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["C", "F"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"C"}]}

        data: {"id":"chatcmpl-2a4d219c-ac90-484d-8aff-52e5f39a1af4","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-109fa0e6-187d-4d34-ba6d-e86134c4fce7","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-20a66668-19e5-4d29-81d2-dbbb046ea421","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ","reasoning_content":null},"finish_reason":"stop","matched_stop":"q"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["q", "quiz", "al"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-172ae12b-08f3-4264-ab93-619fea929077","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e","reasoning_content":null},"finish_reason":"stop","matched_stop":"q"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
- stopcheck:
    cells: [overlapping-attempts stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"They","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said:ha","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"-ha-ha-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ho","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" went","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-cece9e8c-35e3-45ef-aae7-8c7113037302","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"They","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ha-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"ha-ha-ho"}]}

        data: {"id":"chatcmpl-db446518-cbbb-45c3-9aff-c044bf123056","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-13c884a6-5aef-4cb8-91ee-784855edb3d6","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349},"system_fingerprint":"default"}'
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3cf933dd-b933-4aeb-9974-457d9ae2325b","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick b","reasoning_content":null},"finish_reason":"stop","matched_stop":"o"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344},"system_fingerprint":"default"}'
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" but","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1112","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hall","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-1582b34a-9fce-43f7-ad49-8e98e287ae62","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}

        data: [DONE]

- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" but","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"112"}]}

        data: {"id":"chatcmpl-602dcbd6-0a37-4f96-aa96-2cc5ba84aaac","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" goes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" we","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" this","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-605943e1-b40e-401a-a0e4-3fd248193ff9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" goes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" we","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"END"}]}

        data: {"id":"chatcmpl-f5dcd07e-48b7-4780-af84-b26ea1fe180f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" met","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTRY,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ran","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-283a9a4e-2a01-446f-85e1-93a64553dfb9","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" met","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTRY,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ran to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-736660db-17ad-41e9-bfb9-e83251834306","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-19cfa0a8-9c9e-4596-82c3-df2f91cf6035","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-229bf2da-6d23-45d8-b410-5b74a60f7c00","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" It\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" opens\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" space\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" :\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" has\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" two,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\L\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\t\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"tab\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" ends\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" newline\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\n\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-072ad39f-f158-4f72-b3d3-4433964ca57b\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" It\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" open\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"space :\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" ha\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" two,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\L\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\t\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"tab\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" end\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" newline\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\n\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-afb06236-d974-42b9-a16f-01067220f56f\",\"object\":\"chat.completion.chunk\",\"created\":1798685997,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a0871890-9e9e-437e-9ba4-830ceca22d90","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356},"system_fingerprint":"default"}'
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1715c71a-eb66-4f98-9ae0-2a95dfa90dae","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Do"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ef34ce6b-743d-4146-a61b-d7ff8612e73c","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d1e18ebe-8f65-4db3-ae8d-46ab2c8a3822","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;","reasoning_content":null},"finish_reason":"stop","matched_stop":"null"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350},"system_fingerprint":"default"}'
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7e6f3b7f-9c5c-4672-8417-37ae7b2e38ff","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-37474cd9-a9af-4513-9aee-7787da9f8166","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"stop: Validation error: maximum 4 stop sequences allowed [{\"value\": Array [String(\"S1\"), String(\"S2\"), String(\"S3\"), String(\"S4\"), String(\"was\")]}]","type":"invalid_request_error","code":400}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole, empty-reply whole 0 list-order, empty-reply whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9e69aaac-e0c6-4b6d-a566-a0b3eca1c83c","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f39f90d1-4470-4f95-a9d4-fa515420443c","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream, unfinished-on-limit stream, match-on-limit stream, empty-reply whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-888f0208-9693-4b40-a4af-b02382f88c44","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-941bdbaf-4707-41af-abc6-bcf705f06dd0","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-dadef294-ec36-4af8-ae6a-ce553bfc4c86","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-278705bf-49d5-4c81-a521-f42781e0b2e5","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thre","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fiv","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-aae3c6fa-c9d9-447e-84ba-6e9382a9f0fe","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thre","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fiv","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"eight"}]}

        data: {"id":"chatcmpl-4423bde1-1ccd-4c61-a12e-c3f8db718222","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-167ec35c-66f2-4b28-ba04-101997a83cfe","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373},"system_fingerprint":"default"}'
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8982eb07-2c3d-46f7-ba10-fb58a773d159","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","reasoning_content":null},"finish_reason":"stop","matched_stop":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""}],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370},"system_fingerprint":"default"}'
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"We","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" open","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" file","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 3445","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" café,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" \"\"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" type:\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"a,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:\\new%","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"20é&amp","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":";<{{x}}","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":">","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" day","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" night","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" that","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" comes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" after","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it\"\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-f767c5a5-949b-49ad-ad22-e9c0b4532417","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"We open the file 3445","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" café,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"\"a b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"\" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" type:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""}]}

        data: {"id":"chatcmpl-cae20ee2-7d2f-4815-a91a-e764a5bd153e","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c0d2731d-56d3-4cc8-88f5-afddf9ba4f38","object":"chat.completion","created":1798613354,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354},"system_fingerprint":"default"}'
- stopcheck:
    cells: [space-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3f59754a-b70f-4a54-82d8-1fed46e4b0d2","object":"chat.completion","created":1798613354,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we ","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-950e0d60-08eb-42e5-b953-d1aac86ef657","object":"chat.completion","created":1798613354,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356},"system_fingerprint":"default"}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6e1bad4f-45c8-4334-8bf3-31c2853381bc","object":"chat.completion","created":1798613354,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we ","reasoning_content":null},"finish_reason":"stop","matched_stop":"z"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-stream stream, counted-to-the-end stream, fifth-is-blank stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nine","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ten","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thirtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fourtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sevente","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"en","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eightee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ninetee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-61cc2891-9b8f-45cf-a38f-29bedf7f5c53","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f7c90b87-c4ff-4e95-84da-bc61a6cf7c41","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: one two three four five six seven eight nine ten eleven twelve thi"}]}

        data: {"id":"chatcmpl-f7c90b87-c4ff-4e95-84da-bc61a6cf7c41","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

        data: [DONE]

- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-04e879cc-8e6b-4875-8e5f-9d7026aeee1b","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356},"system_fingerprint":"default"}'
- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" game","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" song","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" that","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" neighbo","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"urs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" compose","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"d","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" for","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" their","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" first","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" son,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" an","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" awkward","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" pause","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-cc708a4d-9ae0-43df-bba3-12929c729ff3","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k", "w", "game opens on a song that the neighbours composed for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"game opens on a song that the neighbours composed for their first son, and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" an","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" aw","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"w"}]}

        data: {"id":"chatcmpl-5ac8f32e-283c-4ef8-9d09-ce39d8736794","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["game opens on a song that the neighbours composed for their first son, too", "w", "k"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"game opens on a song that the neighbours composed for their first son, and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" an","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"w"}]}

        data: {"id":"chatcmpl-9a08d0f9-3ce9-4b38-81b9-16c125871257","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" in","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" null","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" this","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" time","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-30a27346-c865-48d8-9604-26f0a6856752","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" i","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"null"}]}

        data: {"id":"chatcmpl-c54667e5-ac1b-4042-bfb2-06be8bf4869f","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361}}

        data: [DONE]

- stopcheck:
    cells: [space-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c3df2d92-aa45-4a6d-9a77-32adb228530a","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-46e39635-7e01-4ea9-94b2-f7dbd0f9cb28","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then ","reasoning_content":null},"finish_reason":"stop","matched_stop":"v"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350},"system_fingerprint":"default"}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nine","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ten","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thirtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fourtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sevente","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"en","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eightee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ninetee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-8e37e132-3869-48b7-91a2-a7034d5e12ed","object":"chat.completion.chunk","created":1798685997,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365}}

        data: [DONE]

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"stop: Validation error: maximum 4 stop sequences allowed [{\"value\": Array [String(\"Co\\0x\"), String(\"S2\"), String(\"S3\"), String(\"S4\"), String(\" \")]}]","type":"invalid_request_error","code":400}}'
- stopcheck:
    cells: [tokens-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4af93297-350e-4615-b7ab-a14a8032233b","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-edc03f95-a891-4c9e-8996-6b8ba5b12c9f","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0ff74dce-518a-4dc9-a52f-8748aad915a5","object":"chat.completion","created":1798685997,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-500388b8-1b2c-4e24-84c6-87d0aabeffac","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-500388b8-1b2c-4e24-84c6-87d0aabeffac","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-500388b8-1b2c-4e24-84c6-87d0aabeffac","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: o"}]}

        data: {"id":"chatcmpl-500388b8-1b2c-4e24-84c6-87d0aabeffac","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f3790a76-7c68-4370-99a6-5bc340dd6547","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f3790a76-7c68-4370-99a6-5bc340dd6547","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: o","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f3790a76-7c68-4370-99a6-5bc340dd6547","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: o"}]}

        data: {"id":"chatcmpl-f3790a76-7c68-4370-99a6-5bc340dd6547","object":"chat.completion.chunk","created":1798685998,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0e7c334a-e167-48e3-ad27-c796303f7da2","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 list-order 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b93e73c0-007b-40df-b82b-dc8a5ddf981f","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-829246f4-2579-41f1-a45d-1443f2aeb842","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-707109ee-596c-484b-9689-af4fd55d3ba6","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a5cfd480-2395-4068-b695-8830b1de9553","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b2c8b9de-f2ce-4bb7-a493-c82851f8b782","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-38d439e7-22e0-42c6-a66f-a7ccc81283f0","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9dc3955f-f90c-423d-beb3-11c3311fcff5","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 split-match 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o", "e"], "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c0ea3d21-bc75-4de4-9701-cc475f78a086","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d32a19a9-e20a-4723-b07f-11c126cd8768","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5d84bd34-c30c-4f7c-b8ae-505a33bdc2cd","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b7014b5b-6f50-4bf7-8b56-49c1defe4929","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 16, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4df23784-4e15-4120-815b-4b5824a9e68b","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8b2f9b50-5c7e-48fc-9071-475996120735","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["J", "DMQKPBAM", "KJ"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-81e028e7-9fe8-4333-b3b6-4f6e9fe4fa6f","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAMK","reasoning_content":null},"finish_reason":"stop","matched_stop":"DMQKPBAM"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["KJ", "DMQKPBAM", "J"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0c4f7919-a71f-4e7f-9686-95fa70f9eb8d","object":"chat.completion","created":1798685998,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAM","reasoning_content":null},"finish_reason":"stop","matched_stop":"DMQKPBAM"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
...
