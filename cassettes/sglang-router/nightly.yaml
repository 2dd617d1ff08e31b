# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: sglang-router, protocol: openai-chat, model: scripted, version: '0.3.2 (with stopcheck''s worker, which ends each reply)', scripted: true, recorded_at: '2026-12-30T10:08:37Z', release: 4}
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
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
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
        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1x5","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENENDIN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"G","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" here,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENDING","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" again","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-ad0d1ef9-e641-468c-9046-35229df4f8ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}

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
        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1x5","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" cafe","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"ENDING"}]}

        data: {"id":"chatcmpl-ca5c9a36-4e2e-4513-b7e6-427ba0def133","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}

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
      string: '{"id":"chatcmpl-0074a138-9fba-434f-aa61-804969d23386","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-623fbd88-607e-4458-9dd9-1e80d5ea4c26","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final","reasoning_content":null},"finish_reason":"stop","matched_stop":"Answer:"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"theEND","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" words","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" yet,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" yes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-7ea9524a-3ed1-4640-aaf8-7431c3c2978e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}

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
        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"theEND","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" STOPS,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"two words","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n**User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"**","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" no","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t yet,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\nUser:"}]}

        data: {"id":"chatcmpl-bccef45d-b59f-4e5a-b39a-42114660a47e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}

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
        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Tom","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" &","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Jerry","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" reach","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" path","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:\\new","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-0b09c8e5-724b-4d0b-9cac-c802142799c7","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Tom","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"& Jerry","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" reach","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" path","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\\n"}]}

        data: {"id":"chatcmpl-162642fc-ca0b-4d56-9bd8-846e6a7c049b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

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
      string: '{"id":"chatcmpl-1805cbfd-f364-4644-ac2f-dcf2a4d6c4e1","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-862f5c5a-d998-44aa-ae77-2431e02845a9","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Use this or that one here: x","reasoning_content":null},"finish_reason":"stop","matched_stop":"<b id=\"{{x}}\">&"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: "data: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Grüße,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" これで終終了で\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"す\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" more\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-aafad857-52c7-45cd-90ea-0ea72d787d32\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-df1c1fbc-ee4d-45cb-80ae-44a0765c12d1\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-df1c1fbc-ee4d-45cb-80ae-44a0765c12d1\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Grüße,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-df1c1fbc-ee4d-45cb-80ae-44a0765c12d1\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" café\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-df1c1fbc-ee4d-45cb-80ae-44a0765c12d1\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F30A\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-df1c1fbc-ee4d-45cb-80ae-44a0765c12d1\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" これで終\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-df1c1fbc-ee4d-45cb-80ae-44a0765c12d1\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":\"終了\"}]}\n\ndata: {\"id\":\"chatcmpl-df1c1fbc-ee4d-45cb-80ae-44a0765c12d1\",\"object\":\"chat.completion.chunk\",\"created\":1798625319,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342}}\n\ndata: [DONE]\n\n"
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
      string: "{\"id\":\"chatcmpl-f42eee94-cc06-443b-8ade-2ef006e700d9\",\"object\":\"chat.completion\",\"created\":1798625319,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"reasoning_content\":null},\"finish_reason\":\"stop\",\"matched_stop\":256}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351},\"system_fingerprint\":\"default\"}"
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
      string: "{\"id\":\"chatcmpl-3fdfd44c-85a2-4e24-8596-dd073b54baba\",\"object\":\"chat.completion\",\"created\":1798625319,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"reasoning_content\":null},\"finish_reason\":\"stop\",\"matched_stop\":\"é \U0001F30A\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350},\"system_fingerprint\":\"default\"}"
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
        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"First","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" quick","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" brown","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fox","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" jumps","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" over","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" lazy","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" dog","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" runs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" bed),","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" second","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" quick","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" brown","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fox","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" jumps","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" over","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" lazy","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" dog","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" runs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eat)","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-43499c52-454d-412f-a211-cfd03cc2e79e","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373}}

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
        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Firs","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t (","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"the quick brown fox jumps over the lazy dog and then runs home to bed),","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" second","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" (","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"the quick brown fox jumps over the lazy dog and then runs home to eat"}]}

        data: {"id":"chatcmpl-648bb664-038c-40d1-8f5b-c286d6986065","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}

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
        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-jazz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-8cef8f4f-fde5-4a1c-b72a-f3b14e93e066","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-ja","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-ee22e744-ea3a-4699-ab96-783c46cebdaa","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-aa69bbbd-ffdb-4d2d-bdc2-45a09b0c25e3","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
      string: '{"id":"chatcmpl-74e8d026-cf94-433d-b8a0-abbb2daaf00b","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-jazz and then rests","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-f20353fc-2d5b-4c7b-ad16-78770a5a552c","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-ja","reasoning_content":null},"finish_reason":"stop","matched_stop":"j"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-80e45305-083b-4a36-8325-1f3507e1f139","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The band opens with: nu-","reasoning_content":null},"finish_reason":"stop","matched_stop":"j"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-1125155e-780c-4fc9-8656-eb919fec3a05","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-2c6e202a-07f9-460a-9b2c-9f9f132b90ee","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"j","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"azz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-d84d8b29-ae90-418c-83f0-28cda7a3580a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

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
        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-e8e40a0e-a1f5-4664-a422-09bd6a37f004","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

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
        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"j"}]}

        data: {"id":"chatcmpl-e4dce09b-fbf4-4158-ba3a-2cdf7e27eef7","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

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
        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-CaFF","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" rests","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-b8d02722-2436-46a9-beb4-230386a561f8","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-Ca","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"C"}]}

        data: {"id":"chatcmpl-123ec569-04ec-4e78-9baf-7e4d82a3c1ba","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" band","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nu-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"C"}]}

        data: {"id":"chatcmpl-3ede8e9b-00c6-4bb5-bdcf-ae430d494d8a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
      string: '{"id":"chatcmpl-44e3fd82-5103-4d3a-8228-42cb466b7bd4","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-b52cfa7f-8ff0-4bda-9cf0-b839950fbf57","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equ","reasoning_content":null},"finish_reason":"stop","matched_stop":"q"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-b535c919-6b86-4eee-b109-2103166f3183","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e","reasoning_content":null},"finish_reason":"stop","matched_stop":"q"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"They","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said:ha","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"-ha-ha-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ho","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" went","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" home","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-1cfef08a-2ebc-4b81-b902-c9bcce0ff899","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}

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
        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"They","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" laughed","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ha-","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"ha-ha-ho"}]}

        data: {"id":"chatcmpl-38e0339f-3fd4-44af-9f1b-e6d0c7058a33","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}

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
      string: '{"id":"chatcmpl-41915743-336e-4535-aaa1-a045c01cdd91","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-68bab1db-cbe8-4efa-b3bc-3473471272c2","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"She gave me a thick b","reasoning_content":null},"finish_reason":"stop","matched_stop":"o"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" but","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1112","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hall","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-4d3cff1d-4733-42d2-9d38-8def082263ce","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}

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
        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Not","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" but","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"112"}]}

        data: {"id":"chatcmpl-364c3f1b-fdb3-4edb-8cb8-5072a84fb337","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}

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
        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" goes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" we","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" this","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-cc12dba7-9295-4017-97af-c2a9fd01d8da","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360}}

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
        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" goes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" we","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"END"}]}

        data: {"id":"chatcmpl-52e288ff-3390-4783-873b-e5e1b8e1b76f","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358}}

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
        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" met","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTRY,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ran","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-91c73e66-e0da-4267-9869-43e58c795ae9","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Al!","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Alan","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Ally","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" met","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ENTRY,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"ran to","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"EN","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-c130fdf3-d8e9-435f-a5ed-9f74b8ce57f5","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
      string: '{"id":"chatcmpl-f68bb2a1-180d-4560-a36d-9e52be4c74c9","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-8c88da5c-ed91-4d33-964d-065415ee538e","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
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
      string: "data: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" It\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" opens\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" space\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" :\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" has\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" two,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\L\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\t\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"tab\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" ends\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" newline\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\n\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-c414b41d-ac06-4d18-812d-a2f0bb5c35b1\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" It\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" open\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"space :\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" ha\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s \",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" two,\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\L\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\t\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"tab\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" and\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" end\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"s with\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" a\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" newline\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\\n\",\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[{\"index\":0,\"delta\":{\"reasoning_content\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"matched_stop\":256}]}\n\ndata: {\"id\":\"chatcmpl-58e9a857-5ca6-426a-aa9d-38bca9aff242\",\"object\":\"chat.completion.chunk\",\"created\":1798625320,\"model\":\"scripted\",\"system_fingerprint\":\"default\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359}}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-9ac71242-f5b5-468e-9983-a8c01c34cdee","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-3bd8092f-60df-408e-9447-828d5252a1b5","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Do"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-df3c6526-66ac-47f6-9f4c-8bcdaa8a6b1c","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-4bb7548d-25d7-4b06-bebb-e9a9539cce6d","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;","reasoning_content":null},"finish_reason":"stop","matched_stop":"null"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-0f465810-7b08-4eb5-98c5-fcc4ab2fdb4a","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-28e07b5b-2d8b-41d4-a656-cfb5e3950a7b","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-c5dec0c6-bd6f-4fce-8171-8bb88b10f45c","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-30c55f55-1e61-4c0d-bf8e-45618d80aba5","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-9dd8812d-68f3-4556-929e-ca6f6f2d1c75","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-b28e554b-6572-4532-9b4f-dfb561074977","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-5e806492-a189-4efa-b71b-0d5b2e550c9c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
      string: '{"id":"chatcmpl-74459226-2c21-46bb-be92-882fc56045c7","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thre","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fiv","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-f34c01c1-095a-40de-b489-5f1308f95ec3","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thre","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fiv","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"e six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"eight"}]}

        data: {"id":"chatcmpl-08584a2c-98dd-4aab-8377-a3688dbdfa35","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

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
      string: '{"id":"chatcmpl-2f7b4188-b9c9-4b6a-a4fa-53cd3eabf5e9","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-fa313574-8ce5-40cb-b7f1-481ff80a043f","object":"chat.completion","created":1798625319,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","reasoning_content":null},"finish_reason":"stop","matched_stop":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""}],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"We","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" open","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" file","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 3445","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" café,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" \"\"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" type:\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"a,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" C:\\new%","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"20é&amp","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":";<{{x}}","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":">","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" day","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" of","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" night","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" that","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" comes","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" after","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it\"\"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-59173513-daf8-4bce-bbf4-8ba0ba337037","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373}}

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
        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"We open the file 3445","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" café,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"\"a b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"\" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" all.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" type:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""}]}

        data: {"id":"chatcmpl-a17db6eb-7aef-4652-a78a-03ebed9f72ca","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}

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
        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nine","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ten","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thirtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fourtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sevente","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"en","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eightee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ninetee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-a642b223-6ddc-44b5-87df-491a90d5e4e2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b2f10f54-7e5e-4838-9526-8f92e29574dd","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: one two three four five six seven eight nine ten eleven twelve thi"}]}

        data: {"id":"chatcmpl-b2f10f54-7e5e-4838-9526-8f92e29574dd","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}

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
      string: '{"id":"chatcmpl-6a2cffc6-c570-4ca8-ad41-6a9b6d934062","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356},"system_fingerprint":"default"}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" game","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" opens","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" with","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" song","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" that","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" owners","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" wrote","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" for","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" their","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" first","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" son,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" puzzle","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" at","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" the","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" end","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-eb7b42d9-54a3-4009-bce3-30befb433865","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"game opens with a song that the owners wrote for their first son, and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" puzz","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"z"}]}

        data: {"id":"chatcmpl-c18e1831-2157-438e-ae6a-32a507b12c5b","object":"chat.completion.chunk","created":1798625319,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}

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
    body: '{"model": "scripted", "stop": ["game opens with a song that the owners wrote for their first son, too", "z", "l"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"game opens with a song that the owners wrote for their first son, and","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" pu","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"z"}]}

        data: {"id":"chatcmpl-9d2a9d85-6112-4212-aa8d-d5a190d1376c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}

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
        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" in","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" null","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" this","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" time","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-929c4a0f-caf5-4f77-b16a-98336a8deb3c","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364}}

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
        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"The","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" log","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" says","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" data:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" [DONE]","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" i","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n room","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 12,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 1102","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" or","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" 11012.","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Human:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" User:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" hi,","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ###","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observa","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"tion:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" it","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" is","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"null"}]}

        data: {"id":"chatcmpl-c413d98f-a88d-4594-8ddf-e6eb1bbe554a","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361}}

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
      string: '{"id":"chatcmpl-db8bcee8-d7ec-4a95-b90d-9a5c11b368c8","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-82006aae-02c3-410b-846c-9d4b5aaf12fd","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then ","reasoning_content":null},"finish_reason":"stop","matched_stop":"v"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count:","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" four","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" five","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" six","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" seven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eight","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" nine","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ten","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eleven","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twelve","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" thirtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fourtee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" fifteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sixteen","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" sevente","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"en","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" eightee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" ninetee","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" twenty","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-2c5f6b0d-7ea2-4466-8aed-f30ce66fc758","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365}}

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
      string: '{"id":"chatcmpl-8995b9e3-2632-4169-8b5c-c60633f689b0","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-81a4b701-32d5-48e8-b500-208fe5e04967","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-23ecb9ca-0097-45ac-997e-2133a5656cfc","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
        data: {"id":"chatcmpl-af0944cc-3a89-4d68-961c-a3c8cf6a8f37","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-af0944cc-3a89-4d68-961c-a3c8cf6a8f37","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: on","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-af0944cc-3a89-4d68-961c-a3c8cf6a8f37","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: o"}]}

        data: {"id":"chatcmpl-af0944cc-3a89-4d68-961c-a3c8cf6a8f37","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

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
        data: {"id":"chatcmpl-645d4280-5894-4fc5-9a05-2873ffce61f2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-645d4280-5894-4fc5-9a05-2873ffce61f2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Count: o","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-645d4280-5894-4fc5-9a05-2873ffce61f2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"Count: o"}]}

        data: {"id":"chatcmpl-645d4280-5894-4fc5-9a05-2873ffce61f2","object":"chat.completion.chunk","created":1798625320,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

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
      string: '{"id":"chatcmpl-b14f32fc-1ca4-41e8-8c92-9dd9af971e0a","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-3ca1a610-02e9-425d-97d1-8482f64f86f7","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-413bb67a-2617-4e19-bd1a-32c6a038693b","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-27750fd6-22f0-45fb-8f25-dcae7de6e887","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-417b1269-ca71-4632-9176-6986a0cc339f","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-d8a60379-1e52-4ac6-8fe9-c2121b1571f8","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-b4e2ecf7-860d-4c4d-b029-ca7e2b42fac0","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-bab1eeca-2420-4133-9b03-9dbb28512f92","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: on","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-881e5579-4eab-4c03-98fe-767b24b1e0b5","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: o","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-da344ba1-ac1f-4fb7-b4b6-070de441daaa","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-bb7ad1ad-9924-49b0-a04b-b22393b8398c","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-38c14a74-17ab-45df-ac52-3612d55588a7","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-8db4af0a-8788-4c19-803a-c2dc5dae4f28","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","reasoning_content":null},"finish_reason":"stop","matched_stop":"Count: o"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-5a9e3762-c3f6-4d68-ac88-3c193a2a7c2d","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-82563e26-d5c7-4b6d-baf1-8f25e639a7f0","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAMK","reasoning_content":null},"finish_reason":"stop","matched_stop":"DMQKPBAM"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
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
      string: '{"id":"chatcmpl-8aa7846e-b71b-4e94-9a23-acb2bd3e0212","object":"chat.completion","created":1798625320,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"DMQKPBAM","reasoning_content":null},"finish_reason":"stop","matched_stop":"DMQKPBAM"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
...
