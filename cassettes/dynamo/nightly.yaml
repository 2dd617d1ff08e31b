# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-31T05:05:40Z', release: 4}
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
        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" ENENDIN"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":"G"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" here,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a93c54a6-9811-4af7-9426-d599df747c32","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" it,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" 1x5"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" cafe"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d73a06a0-edd3-4a2b-b53f-1ca8e936887f","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-a10f8d5b-1292-4a67-887a-e787edfe8e5b","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-da51514d-f0fe-486e-a246-5929f8424c20","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" words"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":"**User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" not"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" yet,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cc3ee8bd-f169-4dcc-b7cc-bbfab23cf82c","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":"theEND","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":" STOPS,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":"two words"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":"\n**User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":"**"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{"content":"t yet,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-222290bd-0570-4752-a2a2-d6974ec85a30","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" &"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" Jerry"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" C:\\new"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f811475e-9c68-4a5b-9ef7-ca7fe7311c99","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":"Tom","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":"& Jerry"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":" reach"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":" path"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[{"index":0,"delta":{"content":" C:"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910379fb-69b7-4052-b918-edd24415adbb","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-fa02b181-daa5-420e-bdb0-b21935d933e0","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-fb34db4e-1654-47c8-9356-722d69ff33fd","choices":[{"index":0,"message":{"content":"Use this or that one here: x","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: "data: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終終了で\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"す\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" more\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-efb9c2f5-cbd7-42f6-b65d-2dff1e74c693\",\"choices\":[],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-d3c34b6b-7edc-4144-9aed-fb9f5cfb004e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"Grüße,\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-d3c34b6b-7edc-4144-9aed-fb9f5cfb004e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" café\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-d3c34b6b-7edc-4144-9aed-fb9f5cfb004e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-d3c34b6b-7edc-4144-9aed-fb9f5cfb004e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" これで終\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-d3c34b6b-7edc-4144-9aed-fb9f5cfb004e\",\"choices\":[],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":4,\"total_tokens\":342,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "{\"id\":\"chatcmpl-191448d2-51ad-4f91-ac4d-aae00216587c\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":13,\"total_tokens\":351,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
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
      string: "{\"id\":\"chatcmpl-cac056e7-b971-4ab8-91ab-cd2b5c89452d\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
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
        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":"First","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" bed),"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" (the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" quick"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" brown"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" fox"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" jumps"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" over"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" lazy"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" dog"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" runs"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" eat)"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c1d7575b-f408-40b4-866d-5ec536f53277","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-4fb910d5-492d-4681-a6cd-0f2777098c4d","choices":[{"index":0,"delta":{"content":"Firs","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4fb910d5-492d-4681-a6cd-0f2777098c4d","choices":[{"index":0,"delta":{"content":"t ("},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4fb910d5-492d-4681-a6cd-0f2777098c4d","choices":[{"index":0,"delta":{"content":"the quick brown fox jumps over the lazy dog and then runs home to bed),"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4fb910d5-492d-4681-a6cd-0f2777098c4d","choices":[{"index":0,"delta":{"content":" second"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4fb910d5-492d-4681-a6cd-0f2777098c4d","choices":[{"index":0,"delta":{"content":" ("},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4fb910d5-492d-4681-a6cd-0f2777098c4d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4fb910d5-492d-4681-a6cd-0f2777098c4d","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":" nu-jazz"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-abbfb87f-74a4-4bb0-ab0a-0776e094f343","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-269447a7-a9ea-42e9-9ef4-db259b88ab7c","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-269447a7-a9ea-42e9-9ef4-db259b88ab7c","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-269447a7-a9ea-42e9-9ef4-db259b88ab7c","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-269447a7-a9ea-42e9-9ef4-db259b88ab7c","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-269447a7-a9ea-42e9-9ef4-db259b88ab7c","choices":[{"index":0,"delta":{"content":" nu-ja"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-269447a7-a9ea-42e9-9ef4-db259b88ab7c","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-cfa737e3-603f-4022-9af4-2a9d418e8721","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cfa737e3-603f-4022-9af4-2a9d418e8721","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cfa737e3-603f-4022-9af4-2a9d418e8721","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cfa737e3-603f-4022-9af4-2a9d418e8721","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cfa737e3-603f-4022-9af4-2a9d418e8721","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cfa737e3-603f-4022-9af4-2a9d418e8721","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-f7881d22-d8c6-4ea1-b9d2-1cfc79c65cb6","choices":[{"index":0,"message":{"content":"The band opens with: nu-jazz and then rests","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-706a3862-279e-4f7a-998d-951a6500e1af","choices":[{"index":0,"message":{"content":"The band opens with: nu-ja","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-3ff2c1fd-ae86-443e-8cca-b56b277afa57","choices":[{"index":0,"message":{"content":"The band opens with: nu-","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-eff399ce-9335-4ff0-90a1-2095ab5ff95d","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff399ce-9335-4ff0-90a1-2095ab5ff95d","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff399ce-9335-4ff0-90a1-2095ab5ff95d","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff399ce-9335-4ff0-90a1-2095ab5ff95d","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff399ce-9335-4ff0-90a1-2095ab5ff95d","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff399ce-9335-4ff0-90a1-2095ab5ff95d","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-81c4afb9-7ee9-48f8-85d7-b604e9fc86b5","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-81c4afb9-7ee9-48f8-85d7-b604e9fc86b5","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-81c4afb9-7ee9-48f8-85d7-b604e9fc86b5","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-81c4afb9-7ee9-48f8-85d7-b604e9fc86b5","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-81c4afb9-7ee9-48f8-85d7-b604e9fc86b5","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-81c4afb9-7ee9-48f8-85d7-b604e9fc86b5","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":"j"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":"azz"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd07f9e9-4fbf-4555-98ca-2adb62646132","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-502d1541-58c7-4c2b-97db-81065facf54c","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-502d1541-58c7-4c2b-97db-81065facf54c","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-502d1541-58c7-4c2b-97db-81065facf54c","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-502d1541-58c7-4c2b-97db-81065facf54c","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-502d1541-58c7-4c2b-97db-81065facf54c","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-502d1541-58c7-4c2b-97db-81065facf54c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-502d1541-58c7-4c2b-97db-81065facf54c","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-cf0ca437-50d0-45b2-a503-8be897305c7e","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf0ca437-50d0-45b2-a503-8be897305c7e","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf0ca437-50d0-45b2-a503-8be897305c7e","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf0ca437-50d0-45b2-a503-8be897305c7e","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf0ca437-50d0-45b2-a503-8be897305c7e","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf0ca437-50d0-45b2-a503-8be897305c7e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cf0ca437-50d0-45b2-a503-8be897305c7e","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":" nu-CaFF"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{"content":" rests"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e19b74d-fb93-4c1a-9f7d-643f45a2b1e8","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-c955f550-8594-46f4-bd4e-a9a3e1fe8d95","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c955f550-8594-46f4-bd4e-a9a3e1fe8d95","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c955f550-8594-46f4-bd4e-a9a3e1fe8d95","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c955f550-8594-46f4-bd4e-a9a3e1fe8d95","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c955f550-8594-46f4-bd4e-a9a3e1fe8d95","choices":[{"index":0,"delta":{"content":" nu-Ca"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c955f550-8594-46f4-bd4e-a9a3e1fe8d95","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-eff17aa5-b658-49b4-8a81-4070da35794c","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff17aa5-b658-49b4-8a81-4070da35794c","choices":[{"index":0,"delta":{"content":" band"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff17aa5-b658-49b4-8a81-4070da35794c","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff17aa5-b658-49b4-8a81-4070da35794c","choices":[{"index":0,"delta":{"content":" with:"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff17aa5-b658-49b4-8a81-4070da35794c","choices":[{"index":0,"delta":{"content":" nu-"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eff17aa5-b658-49b4-8a81-4070da35794c","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-4234f738-8fc7-4cdd-8a6b-ee8383f563a0","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-0f256c6d-049e-43c9-b128-1b028e2adbb4","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-f9d9d4fb-4e44-4ae8-bd4d-501341b77b21","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":" said:ha"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":"-ha-ha-"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":"ho"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":" went"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{"content":" home"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6efbe533-17ad-4bbb-ac3c-716d2fce69ec","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-39b2ff2f-2426-4d65-bb45-14a49bb45009","choices":[{"index":0,"delta":{"content":"They","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39b2ff2f-2426-4d65-bb45-14a49bb45009","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39b2ff2f-2426-4d65-bb45-14a49bb45009","choices":[{"index":0,"delta":{"content":" laughed"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39b2ff2f-2426-4d65-bb45-14a49bb45009","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39b2ff2f-2426-4d65-bb45-14a49bb45009","choices":[{"index":0,"delta":{"content":" said:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39b2ff2f-2426-4d65-bb45-14a49bb45009","choices":[{"index":0,"delta":{"content":"ha-"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-39b2ff2f-2426-4d65-bb45-14a49bb45009","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-e9e90a35-9dd2-4cf1-b901-222e610a7790","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-4d27068a-89de-4a10-8844-89eebdd3a875","choices":[{"index":0,"message":{"content":"She gave me a thick b","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" 1112"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{"content":" hall"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a80ea816-45d7-4c7e-9bf4-76aef75a97a3","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":"Not","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" 12"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" 11012"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" but"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[{"index":0,"delta":{"content":" 1"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2eb30c85-2ac3-485d-8db2-0da8e32f879e","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd4e93c1-371f-4c59-97cc-33b41254f239","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" on."},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" we"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-768faf76-f62d-474d-a00e-4f541f45a168","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" ran"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9989bd95-5b4b-4560-9ce4-d00024b40a98","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":"Al!","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" Alan"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" Ally"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" met"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" ENTRY,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":"ran to"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2df9a5d8-8aa1-443b-808c-5ead3918b737","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-975892da-59b3-4edb-9a5f-2235da996395","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-18cf1dfa-fccc-4c78-8972-3e58babee914","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: "data: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" opens\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" space\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" has\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ends\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-5e2f96a0-0975-471a-90d1-9d590da99f67\",\"choices\":[],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" It\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" open\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"space :\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" ha\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s \"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" two,\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\t\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"tab\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" and\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" end\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s with\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" a\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" newline\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\\n\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-a4f1ea3d-767f-4c59-bf8b-821d68bb2d8e\",\"choices\":[],\"created\":1798693543,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":21,\"total_tokens\":359,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-ebb6ddc9-4cf9-4438-9269-7bea9e31e12f","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-010e9dbf-7fe9-4386-8405-40c2d55091f6","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-2e171414-c2d5-4acb-b3c1-5cf8c91f4768","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-36bbe786-7c74-4041-a524-e10a8be1114b","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-719b470a-c4a3-425b-b0c4-6aa82597e52a","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-dad1ba2e-a628-44a1-a794-3741ed920141","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-cac7cf04-ef76-4c05-ab55-85809a52f859","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-ecf394f7-c799-434e-92a9-812ccf25a934","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-ea453b43-27de-46f4-a1f1-4d088ad1c448","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b6f9eee9-536a-45de-b9bd-4464fb9d8280","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30957829-541f-43a2-8972-27407cc9bdee","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5d2e49d-0c23-4cf9-b544-ca82ae06307a","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-9edae40a-975e-45cd-abb8-f81ad03ac514","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ec4b09e-00ef-4074-ba1d-d60e8698dff5","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":"e two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":"e four"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-25ae1e98-b5c0-40ae-8dac-2835dfb7b061","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-964c9e15-c970-4ae4-b480-c452d08cdd33","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-f155afd4-ad6f-4d14-8862-d24840c89380","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":"We","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" open"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" file"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" 3445"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" \"\"a"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" b\"\""},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" type:\"\""},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":"\"a,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" C:\\new%"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":"20é&amp"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":";<{{x}}"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" day"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" night"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" comes"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" after"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" it\"\"\""},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e8f59fa-35fa-42fb-be1d-82d361f41fc8","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":35,"total_tokens":373,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":"We open the file 3445"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":" café,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":"\"\"a b"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":"\"\" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":" all."},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":" type:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{"content":"\""},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ddc5a9f4-1d47-4a9d-965a-1e0235753ea7","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-fb01343d-e223-4739-af11-5a76c04ca14f","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":18,"total_tokens":356,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f9d923b2-ee5b-4f84-8c50-53a04d7e1844","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-8d8269e5-84b5-4167-a79a-5b62d10586be","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8d8269e5-84b5-4167-a79a-5b62d10586be","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8d8269e5-84b5-4167-a79a-5b62d10586be","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352,"completion_tokens_details":{"reasoning_tokens":0}}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" game"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" opens"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" with"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" song"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" that"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" owners"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" wrote"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" for"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" their"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" first"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" son,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" big"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" puzzle"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" at"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-69f040ac-2d45-4e22-9215-d3d5fe8eb801","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":24,"total_tokens":362,"completion_tokens_details":{"reasoning_tokens":0}}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":"game opens with a song that the owners wrote for their first son, and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":" bi"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[{"index":0,"delta":{"content":"g puzz"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-434ed1a8-103d-4ae5-9286-f5683a3e570d","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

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
    body: '{"model": "scripted", "stop": ["game opens with a song that the owners wrote for their first son, too", "z", "l"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":"game opens with a song that the owners wrote for their first son, and"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":" bi"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[{"index":0,"delta":{"content":"g pu"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f822bf17-ed89-4ec4-bf35-b4c5b4d3b2df","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" in"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" 12,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" 11012."},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" null"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{"content":" time"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-36485bc9-cb6a-4ab0-b7eb-210a629413eb","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" log"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" says"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" data:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" [DONE]"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" i"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":"n room"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" 12,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" 1102"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" 11012."},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" User:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" hi,"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" Observa"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2e63423b-b91c-40fd-b1d2-e62243cf51d2","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":23,"total_tokens":361,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-2a8c039a-4b4e-429b-b15f-d682a3d7b586","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-eca42440-1845-4787-9b13-8c4949155014","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" thirtee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" fourtee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" fifteen"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" sixteen"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" sevente"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":"en"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" eightee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" ninetee"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{"content":" twenty"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9c2954df-f242-429e-9821-734e4e0eaea7","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-5036039a-5630-4e22-92fb-41334c15afd4","choices":[{"index":0,"delta":{"content":"Count:","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5036039a-5630-4e22-92fb-41334c15afd4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5036039a-5630-4e22-92fb-41334c15afd4","choices":[],"created":1798693543,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-53db7e9e-3f7a-478a-860f-94e32669ff39","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-18eebcba-0e9b-437d-b4db-d1c750f3a49f","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-2c2255eb-17cf-42f1-bf87-e6b017373ea5","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693543,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
        data: {"id":"chatcmpl-cb9f8130-0b8a-4015-8663-3ce0de6dbdf4","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cb9f8130-0b8a-4015-8663-3ce0de6dbdf4","choices":[{"index":0,"delta":{"content":"Count: on"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cb9f8130-0b8a-4015-8663-3ce0de6dbdf4","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
        data: {"id":"chatcmpl-e323020c-ed97-4d3e-8326-88d3b35a1b3d","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e323020c-ed97-4d3e-8326-88d3b35a1b3d","choices":[{"index":0,"delta":{"content":"Count: o"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e323020c-ed97-4d3e-8326-88d3b35a1b3d","choices":[],"created":1798693544,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-6d6b9f3b-46fb-4e38-b843-b64e0759bd28","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-43147fc3-2bd4-4bf8-bcc7-7dad80e04794","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-be58375e-be2e-41e0-8924-5551587ed277","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-aa085444-85a2-4785-94b1-ed621383df68","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-d8731e60-8895-45c8-8d3a-641cad9326a1","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-a2418073-5b81-438c-845e-cd448194a1aa","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-ac831a8c-67c0-4058-8c8b-4efc61cb7b7f","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-71ed5e7e-af85-46a9-b9df-b7cea3b40bc8","choices":[{"index":0,"message":{"content":"Count: on","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-01b0b8ed-7e2c-4000-8747-d52051c81fdc","choices":[{"index":0,"message":{"content":"Count: o","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-136ddf40-2477-47d4-bc84-ae761ac81cfc","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-3a3dd97c-a067-46ec-a699-7b18ae1af8d0","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-13207e26-15a9-4b12-903d-72b570ed854a","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5b5e2444-6054-4c4c-80f3-5f4d0c194a4f","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-05cc2e54-f80e-42b3-940f-fa243802670f","choices":[{"index":0,"message":{"content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-07533d1c-6fcb-4d17-93f0-eeee34fc710a","choices":[{"index":0,"message":{"content":"DMQKPBAMK","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-99260d45-5fcf-4a68-b4b3-baa4a3bc373b","choices":[{"index":0,"message":{"content":"DMQKPBAM","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798693544,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
...
