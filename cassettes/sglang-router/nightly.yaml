# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: sglang-router, protocol: openai-chat, model: scripted, version: '0.3.2 (with stopcheck''s worker, which ends each reply)', scripted: true, recorded_at: '2026-12-31T05:05:49Z', release: 4}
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
        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1x5","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENENDIN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"G","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" here,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENDING","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" again","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-e25800c7-e18e-4671-9199-1de1468245ab","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}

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
        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1x5","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"ENDING"}]}

        data: {"id":"chatcmpl-89cadd8f-99c6-4b27-9d04-058c90c30fc7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}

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
      string: '{"id":"chatcmpl-2f69f8c0-7d7b-431a-b669-b37018b2d0c9","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-8ab4389a-fab1-4f0e-9480-94a4ea22e2a4","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final","reasoning_content":null},"finish_reason":"stop","matched_stop":"Answer:"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"theEND","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" words","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" yet,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" yes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-686d9392-2655-48a0-a440-39a275dbb0dc","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}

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
        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"theEND","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"two words","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n**User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" no","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t yet,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\nUser:"}]}

        data: {"id":"chatcmpl-51ab9a88-fdd7-44f4-a649-28771531121c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}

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
        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Tom","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" &","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Jerry","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" reach","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" path","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:\\new","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-52dac627-5ec2-432f-9390-8da3c341db27","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Tom","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"& Jerry","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" reach","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" path","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\\n"}]}

        data: {"id":"chatcmpl-6d51a463-8e6e-40a3-ab65-52e561f57b3c","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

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
      string: '{"id":"chatcmpl-8d4a610a-7eeb-4949-944c-417eb91aeb92","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-8450ff2b-5b13-4ad0-af2c-ebb5373bf0f4","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x","reasoning_content":null},"finish_reason":"stop","matched_stop":"<b id=\"{{x}}\">&"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: "data: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Grüße,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" これで終終了で\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"す\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" more\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-21dae574-e971-476c-85f4-9aa72b988e16\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-16279df8-ceb0-4bcd-aacb-ba71dd514d5b\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-16279df8-ceb0-4bcd-aacb-ba71dd514d5b\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Grüße,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-16279df8-ceb0-4bcd-aacb-ba71dd514d5b\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-16279df8-ceb0-4bcd-aacb-ba71dd514d5b\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-16279df8-ceb0-4bcd-aacb-ba71dd514d5b\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" これで終\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-16279df8-ceb0-4bcd-aacb-ba71dd514d5b\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":\"終了\"}]}\n\ndata: {\"id\":\"chatcmpl-16279df8-ceb0-4bcd-aacb-ba71dd514d5b\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342}}\n\ndata: [DONE]\n\n"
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
      string: "{\"id\":\"chatcmpl-2f20da28-05a1-4f3e-abd1-840f5472e56e\",\"object\":\"chat.completion\",\"created\":1798693552,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"reasoning_content\":null},\"finish_reason\":\"stop\",\"matched_stop\":256}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351},\"system_fingerprint\":\"default\"}"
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
      string: "{\"id\":\"chatcmpl-239668de-3e0d-48e2-8e3e-1b03929c774b\",\"object\":\"chat.completion\",\"created\":1798693552,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"reasoning_content\":null},\"finish_reason\":\"stop\",\"matched_stop\":\"é \U0001F30A\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350},\"system_fingerprint\":\"default\"}"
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
        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"First","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" quick","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" brown","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fox","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" jumps","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" over","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" lazy","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" dog","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" runs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" bed),","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" second","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" quick","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" brown","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fox","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" jumps","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" over","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" lazy","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" dog","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" runs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eat)","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-9e27f068-449b-4315-8838-510dca4d2b9d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373}}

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
        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Firs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t (","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the quick brown fox jumps over the lazy dog and then runs home to bed),","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" second","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"the quick brown fox jumps over the lazy dog and then runs home to eat"}]}

        data: {"id":"chatcmpl-ece33538-0027-4c09-82d1-751ba5121da7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}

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
        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-jazz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-ed2081d3-56f9-4916-b260-2154eb4348c2","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-ja","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-332aec50-5351-44a8-ada1-3dfc7d731628","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-a41b8ddb-1a65-4ef3-a0db-2c99879c7898","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
      string: '{"id":"chatcmpl-e50e01cd-df39-41e7-aaee-fa6d494e46c0","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-jazz and then rests","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-289d98f3-7521-4bc7-995f-d488eb9a9f39","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-ja","reasoning_content":null},"finish_reason":"stop","matched_stop":"j"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-f2c41881-3701-405c-9c23-65188bbc68b3","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-","reasoning_content":null},"finish_reason":"stop","matched_stop":"j"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-44d45c83-b1f9-47b6-969e-88ed67a31626","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-0a96e655-2adf-41b2-89c3-34e5e987bbe1","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"j","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"azz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-7f58e990-f857-4750-a2ee-65836cadae17","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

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
        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-98efaf16-d61d-4183-8546-dc6efa118d05","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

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
        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-6f630bb2-f084-4ebc-afd8-118961665ecc","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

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
        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-CaFF","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-835a1dbc-a6ec-47ee-8cab-418e8e5f6882","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-Ca","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"C"}]}

        data: {"id":"chatcmpl-3a4e1646-3959-4c2c-a19d-5b3530111b0a","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"C"}]}

        data: {"id":"chatcmpl-b9988642-8923-4afe-9c27-1d0b2b2c89f5","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
      string: '{"id":"chatcmpl-d81a631d-697f-4a3e-9bd1-0729949e348b","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-ee158f14-b98a-4169-a764-fd0d2807e9ef","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ","reasoning_content":null},"finish_reason":"stop","matched_stop":"q"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-9fee55c8-80a5-4a4d-ad11-132918691138","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e","reasoning_content":null},"finish_reason":"stop","matched_stop":"q"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"They","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said:ha","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"-ha-ha-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ho","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" went","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-aa9cdb47-5b31-4eea-89e8-08b7b611031a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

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
        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"They","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ha-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"ha-ha-ho"}]}

        data: {"id":"chatcmpl-77e93b65-1ee9-424c-909f-71f4a57899f4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}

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
      string: '{"id":"chatcmpl-148c44f8-d049-4a52-bc74-78fd674e76ed","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-0e8ce699-4997-43ad-a026-43708af03497","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick b","reasoning_content":null},"finish_reason":"stop","matched_stop":"o"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" but","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1112","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hall","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-1044ace4-9e92-4304-828a-e22aaa934caf","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}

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
        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" but","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"112"}]}

        data: {"id":"chatcmpl-e9561108-d11e-4d93-9217-e539b683e5e7","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}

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
        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" goes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" we","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" this","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-fa60a6d1-0d83-482d-9fa4-bd4f67c948e4","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360}}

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
        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" goes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" we","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"END"}]}

        data: {"id":"chatcmpl-91c80114-3f1a-4f90-af0c-94bd65d8eae9","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358}}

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
        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" met","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTRY,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ran","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-e0da3d09-46ed-4669-8a4f-9812224141c1","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" met","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTRY,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ran to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-84ebeed3-8c71-4892-a547-b11c8ab5c4f0","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
      string: '{"id":"chatcmpl-e4898107-3678-4294-8c70-5d408c731272","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-7b8c6e38-2b0f-45cc-a9ab-07ff8a92ea58","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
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
      string: "data: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" It\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" opens\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" space\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" :\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" has\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" two,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\L\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\t\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"tab\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" ends\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" newline\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\n\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-222148b2-ac40-4210-a657-0f6a389ee8e5\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" It\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" open\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"space :\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" ha\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" two,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\L\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\t\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"tab\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" end\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" newline\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\n\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-cb7f0e49-d11f-44c9-8a8e-2e30921c9857\",\"object\":\"chat.completion.chunk\",\"created\":1798693552,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359}}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-8fd48ff9-38a1-404e-9719-8d72812befd7","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-72667168-3f38-44d8-a90c-ef07b2888a7d","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Do"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-eafd50b6-43f2-4c1f-9267-273365cb836d","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-cfcb6708-6487-455c-84d1-c5c8ada65445","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;","reasoning_content":null},"finish_reason":"stop","matched_stop":"null"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-8fda0f20-a9db-4dde-9e13-934ffebdb8b2","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-eb8c23ee-043f-47d7-9d38-029996280b2c","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-18ef12e4-7179-4700-982b-748188e84c6d","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-76142a26-a0cf-4d1e-ac9a-527f53ff121f","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c88f8da8-a0e2-4ade-8576-27fcb948df6d","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-3f2d0d05-458a-4772-bb60-2d4653be8551","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c2640368-b888-4371-81c8-b7e5a30640f3","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
      string: '{"id":"chatcmpl-14ee7bda-4568-48ba-aa75-d51cb41a8939","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thre","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fiv","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-7acfcb12-16f2-4802-b6a9-c5b7c2fcafb2","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thre","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fiv","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"eight"}]}

        data: {"id":"chatcmpl-e5189ac4-bcec-4045-9301-6be605abea09","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
      string: '{"id":"chatcmpl-2bff5c1f-8588-42a6-a260-c817da252910","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-e4c73d60-e975-42e2-9283-415d8b529e0a","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","reasoning_content":null},"finish_reason":"stop","matched_stop":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""}],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"We","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" open","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" file","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 3445","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" café,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" \"\"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" type:\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"a,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:\\new%","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"20é&amp","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":";<{{x}}","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":">","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" day","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" night","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" that","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" comes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" after","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it\"\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-794f6d54-ea7b-41b7-b11e-0c25468f9ef5","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373}}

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
        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"We open the file 3445","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" café,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"\"a b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"\" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" type:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""}]}

        data: {"id":"chatcmpl-0a1a6ff5-239f-4bb3-9116-59d37cbc3199","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}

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
        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nine","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ten","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thirtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fourtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sevente","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"en","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eightee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ninetee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-903a1c28-1927-4125-94a2-8d2ae4f199a4","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365}}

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
        data: {"id":"chatcmpl-2409a3c1-fe49-40e2-bfad-ccec34f31662","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: one two three four five six seven eight nine ten eleven twelve thi"}]}

        data: {"id":"chatcmpl-2409a3c1-fe49-40e2-bfad-ccec34f31662","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
      string: '{"id":"chatcmpl-8da0e305-e69f-4cf4-a5e6-184d9f9fe9e6","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356},"system_fingerprint":"default"}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" game","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" song","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" that","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" owners","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" for","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" their","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" first","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" son,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" big","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-be2fe212-69cc-44b6-93c1-5faab179720a","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":24,"total_tokens":362}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"game opens with a song that the owners wrote for their first son, and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" bi","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"g puzz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"z"}]}

        data: {"id":"chatcmpl-1bd9c273-71b4-4bb1-a9e0-c4522f93d5b3","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358}}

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
    body: '{"model": "scripted", "stop": ["game opens with a song that the owners wrote for their first son, too", "z", "l"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"game opens with a song that the owners wrote for their first son, and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" bi","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"g pu","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"z"}]}

        data: {"id":"chatcmpl-2092427c-5098-45c1-8a80-c4626cbfb921","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358}}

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
        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" in","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" null","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" this","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" time","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-65c28464-8ebf-4a35-8a37-7404ebf9437b","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364}}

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
        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" i","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"null"}]}

        data: {"id":"chatcmpl-b0a04c78-799a-407b-9560-7ef7fef2e81d","object":"chat.completion.chunk","created":1798693552,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361}}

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
      string: '{"id":"chatcmpl-c939e12d-03be-47b3-82e1-10648b2faa86","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-53afa0f2-6765-4c6f-a851-d8911eb32dc8","object":"chat.completion","created":1798693552,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then ","reasoning_content":null},"finish_reason":"stop","matched_stop":"v"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nine","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ten","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thirtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fourtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sevente","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"en","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eightee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ninetee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-ddf262ef-4813-4200-814e-4b0eb1d7d04e","object":"chat.completion.chunk","created":1798693553,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365}}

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
      string: '{"id":"chatcmpl-4e53c88b-be11-436a-9e54-d31b9e3ca9ed","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-f10f3a6a-e7a8-419b-952b-454c5e2b5201","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-3bc5fae8-0085-444e-9cdd-b5d3701bbd53","object":"chat.completion","created":1798693553,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-b012e179-e30c-4442-b9ad-343254334467","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b012e179-e30c-4442-b9ad-343254334467","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b012e179-e30c-4442-b9ad-343254334467","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: o"}]}

        data: {"id":"chatcmpl-b012e179-e30c-4442-b9ad-343254334467","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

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
        data: {"id":"chatcmpl-5fdacebb-ad69-4b83-95db-743ea5845ac3","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5fdacebb-ad69-4b83-95db-743ea5845ac3","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: o","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5fdacebb-ad69-4b83-95db-743ea5845ac3","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: o"}]}

        data: {"id":"chatcmpl-5fdacebb-ad69-4b83-95db-743ea5845ac3","object":"chat.completion.chunk","created":1798693554,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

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
      string: '{"id":"chatcmpl-d5dd4344-414a-4d33-b6c2-a0d405d84051","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-cf5c0a31-f6ec-48a8-a1c5-b86021b5e2be","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-5d5deb6c-0013-4cd8-beae-eb93edbbefcc","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-f4e47978-96ad-4e1b-b190-0f1b7aaa2ea0","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-04cf12c9-9b4c-496a-803b-3b3f1c513bed","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-90edef73-5733-4364-b5ab-26116566978f","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-1a99f973-f7e7-47ed-a68c-3c164f9daec0","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-32a258fe-ebe3-4ce6-b2b6-92d588714100","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-efa4fcf2-914b-4159-9de2-65b11e2c2ec5","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-41b2cece-4f77-43cb-bbda-6e8ef9724ef9","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-5f139f9e-ace9-4553-b80d-b4b0eadcbb71","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-2a60962d-42a6-4405-b896-5a1b8c0d1b18","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-37259f2d-993c-42ae-aeca-8f5922c2814d","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-bf04ad4b-72f7-4b21-96e9-b06345847363","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-df8e6222-30ff-4ff6-8e05-ebd5e819a4fc","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAMK","reasoning_content":null},"finish_reason":"stop","matched_stop":"DMQKPBAM"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-86751b92-b9d3-41fe-b74c-3ec6b7d60706","object":"chat.completion","created":1798693554,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAM","reasoning_content":null},"finish_reason":"stop","matched_stop":"DMQKPBAM"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
...
