# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-31T02:57:35Z', release: 4}
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-30T07:01:30Z', release: 4}
  exchanges: 99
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
    earliest-wins-in-code whole 0 unstreamed:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["al","quiz","q"],"modes":["whole"]}'}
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
    earliest-wins-in-code whole 0 stop-text 0 counter-test:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [F, FGCJ, BD]
      varies: {cell: earliest-wins-in-code whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENENDIN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "G"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " here,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENDING"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " again"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0a0926a9-be59-49d8-97f3-ed3f1627b234", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea13d447-fec5-4572-b4d1-bb530dbca774", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-fdd11716-7c37-4a47-85bd-304e0c6cb271","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-fb2aa78b-808a-4aec-a3e3-b8aa16ef7539","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-da39e23e-fdf9-4f02-9b7b-3d28448cf934", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9a621b97-131d-46dc-9bf4-931e2aa8cb2e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3079c8ac-2b66-43c6-a630-6721fbb3db56", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9122b190-3793-4f3c-baef-78db9110e96b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-16be121a-e3f0-4714-9a8c-4024b36a068b","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-0970a3d0-3378-4de2-bd49-89f2e2411dd9","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3059"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3987ddfb-d510-4b5a-bb6e-6d74d72d38b1", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-e60613ff-de4a-49dd-959c-074129cdc063", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e60613ff-de4a-49dd-959c-074129cdc063", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e60613ff-de4a-49dd-959c-074129cdc063", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e60613ff-de4a-49dd-959c-074129cdc063", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e60613ff-de4a-49dd-959c-074129cdc063", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e60613ff-de4a-49dd-959c-074129cdc063", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      string: "{\"id\":\"chatcmpl-82918079-f59a-4980-a65d-eac36918c297\",\"object\":\"chat.completion\",\"created\":1798685857,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
      string: "{\"id\":\"chatcmpl-5525d6be-de8f-4c9d-aeb6-37e19233fd4e\",\"object\":\"chat.completion\",\"created\":1798685857,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eat)"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c1e9dbc-0c53-477d-9a93-b0743773aa8a", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1ef7c85-8d03-4891-b24a-440ad0e7a771", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-jazz"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " rests"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-993f8971-9826-4034-b2bb-0d5fa8a96c9e", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b1f76fcf-e919-4ddc-ad07-846dac4e660b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1f76fcf-e919-4ddc-ad07-846dac4e660b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1f76fcf-e919-4ddc-ad07-846dac4e660b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1f76fcf-e919-4ddc-ad07-846dac4e660b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1f76fcf-e919-4ddc-ad07-846dac4e660b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1f76fcf-e919-4ddc-ad07-846dac4e660b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b1f76fcf-e919-4ddc-ad07-846dac4e660b", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole, earliest-wins-in-code whole 0 list-order, earliest-wins-in-code whole 0 several-stops]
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
      string: '{"id":"chatcmpl-2bc1416b-2a79-4d48-b0c4-ab88f348f48a","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-84d301f9-944e-4acf-971a-b77cc6440e4b","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-88c053c5-faf3-4f30-8551-618a372e34b5","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Run"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "print(\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " equal\")"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "That"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-292702c8-a475-4d42-8eae-70f2b4b2a4f8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Run"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "print(\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " e"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-00d6cedc-3227-4976-8be3-835d45fb8238", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole 0 list-order]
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
      string: '{"id":"chatcmpl-cf602afe-2baf-4f83-bfa0-fbb2bee51689","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2644ed67-66f6-43ab-99ca-7e2e739fac11","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token, earliest-wins-in-code whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e173377c-2f20-457d-a928-61d10e8c875e","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d6125400-aba9-4c17-85f0-daacc591a83f","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9eb37eae-a4d7-498f-9a7b-2889483eb8da","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-501309c8-75ca-48cd-bf0f-3b942e8d1b65","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFGBD\")\n```\nThBt Cs Ct","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BD", "FGCJ", "F"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-81715dcf-7bd9-4029-961e-aa410641e3de","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFG","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["F", "FGCJ", "BD"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e96b6340-fd5d-426b-aa9d-145e9615ed01","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-ha-ha-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ho"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " went"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-88806600-d250-40a9-9bfa-fd4f77a14a19", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4e4113db-d9e6-432c-8544-95c5548f9707", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7c455dcf-5f61-4934-86a6-113d14bc7a11", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4f09c2c3-1b10-41fc-bdff-3d9b48c01a7f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99d0aa18-c7c5-4d61-8c8e-1880dd00f7dd", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bf8a2a62-25e3-4572-bbf8-8cbfc3d3e178", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-24bd890f-39c0-4961-ac1d-f8bbab69be75","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-df62a48d-d6e2-4d52-aa10-6ff5f0be790a","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8bf3d98-7306-44d2-95d3-01f67e1a5b6e", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e17eba65-23f4-4641-b3a9-e4202fa27f32", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      string: '{"id":"chatcmpl-ac44a441-dd58-4b0d-8a51-72a6151b80b4","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
      string: '{"id":"chatcmpl-8c630ea0-c91a-4a45-a53f-6a0ef093b93e","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-386d74f6-27d1-4f2f-af7e-2336c9800424","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-4c236d94-5bad-4f7f-bfb8-dd805636c6be","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-19edc184-a7c2-4b05-aaf8-15f546535694","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-3f23b8fe-f16a-425b-a977-c7b7e89c5a04","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}'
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
      string: '{"id":"chatcmpl-8e8ea042-a626-4506-8a06-6d177d451c49","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-2ce30213-d237-4e1c-bc73-2bedbb4a778d","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-5fc50bc0-37cb-401c-a78b-d4d8eb248480","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream, empty-reply whole 0 unstreamed]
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4312a81d-9bf1-4307-82a2-7d971634a5af", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c346a5b4-62c0-4c4e-88c2-2513ff5d6a83", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-a284df0d-057e-44ea-806f-123379058bfc","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d0f3c5ef-57ce-451a-95af-a85e7c851ccb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec6686f6-033f-48bc-87bf-d5a052536d70", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-427f1c05-7d34-40a6-87ec-4cf3c33fae6e","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-d1217e4f-a705-4f85-8e45-d8e42ccd4991","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick b","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1112"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hall"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ba418ecd-60f7-42fc-9fb9-53d0a5481d07", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8bd6cbe7-ed5a-4f59-9dc3-ae6fb7dc1bd5", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dafe971d-c20a-4ccc-ba0e-cd408484af0a", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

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
      string: '{"id":"chatcmpl-d04539d9-843c-4808-9d18-8c46f40e11d1","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":34,"total_tokens":372}}'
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
      string: '{"id":"chatcmpl-7cd5e551-0fe7-40dc-9243-6e68e8a6bcbf","object":"chat.completion","created":1798685857,"model":"scripted","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "We"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " open"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " file"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3445"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \"\"a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " type:\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"a,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new%"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "20\u00e9&amp"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";<{{x}}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " day"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " night"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " comes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " after"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it\"\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae35949a-52a5-4ebb-973d-e8292dae5044", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "We"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " open"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " file"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3445"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \"\"a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " type:\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-314df800-ec38-479f-8a11-9079633b10db", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-3fe26971-2641-4aa7-9854-ec99b7e8d26d","object":"chat.completion","created":1798614097,"model":"scripted","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we END this walk at the river","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}'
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
      string: '{"id":"chatcmpl-24067c47-90bf-48d8-9e65-1abb4f8fec1e","object":"chat.completion","created":1798614097,"model":"scripted","choices":[{"index":0,"message":{"content":"We walk past the old mill and then we ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-8b5bcb5b-6f22-4761-96ee-b3b664339b47","object":"chat.completion","created":1798614097,"model":"scripted","choices":[{"index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
      string: '{"id":"chatcmpl-1011c03b-136d-4345-89fc-982529ac194c","object":"chat.completion","created":1798614097,"model":"scripted","choices":[{"index":0,"message":{"content":"We walk past mill 11012 and mill 3445 and then we ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-85a2c382-afac-47bf-a5a4-784b470f324b","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " thirtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fourtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fifteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sixteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sevente"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "en"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eightee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ninetee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twenty"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a8946a05-1111-4d68-b6d3-625e70bce35f", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-aa54c342-4f46-47f5-8961-02e8528dc6ab", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aa54c342-4f46-47f5-8961-02e8528dc6ab", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-aa54c342-4f46-47f5-8961-02e8528dc6ab", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " game"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " song"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " neighbo"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "urs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " compose"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "d"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " for"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " their"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " first"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " son,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " an"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " awkward"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " pause"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7eb9b02-f73b-437c-817a-61e6d15d117f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " game"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " song"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " neighbo"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "urs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " compose"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "d"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " for"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " their"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " first"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " son,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " an"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0890d42d-dae1-4b31-afaa-039bf438625f", "model": "scripted", "created": 1798685857, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " in"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " null"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " time"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-de083760-67e0-4a4a-88aa-92d136d01165", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " in"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6c464368-0667-4278-a38f-18a347f14fc1", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-51d84c7c-29d3-4646-a05b-0a174766ac3b","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-abf66ad4-50ea-4f71-8318-d07ed6cab69f","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " thirtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fourtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fifteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sixteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sevente"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "en"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eightee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ninetee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twenty"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2c773ac6-74e0-4519-b15e-68bd2a2a2e67", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-52a35810-2c44-4a93-ba4e-162ec792e1fb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52a35810-2c44-4a93-ba4e-162ec792e1fb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52a35810-2c44-4a93-ba4e-162ec792e1fb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-52a35810-2c44-4a93-ba4e-162ec792e1fb", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-a7eff6ef-c9c7-4750-9f25-f292cd578dd8","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-62f43f38-4dc3-478d-84d3-837067e3e7fc","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-76484db3-5a13-4534-9922-7c07e835860e","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a12f7baf-e122-40ce-95a3-832f6838e2a8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a12f7baf-e122-40ce-95a3-832f6838e2a8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a12f7baf-e122-40ce-95a3-832f6838e2a8", "model": "scripted", "created": 1798685858, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-28b8e509-2fe4-4b94-8269-d38abe961cbc","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-2b2837b1-b6d1-4397-a4f3-df93b5f8bc65","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-e7e226d5-ca50-4ce4-9511-2c99f97071d9","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-6bd38387-c025-48bc-9038-c619e901bdc3","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364}}'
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
      string: '{"id":"chatcmpl-84284a83-9767-44f1-b9f4-01ac33555f54","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-99be1ae8-ea29-47a6-88bc-958b07aff707","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-21d34367-c63b-4f95-8637-26a002cb9fa6","object":"chat.completion","created":1798685858,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-2d13c610-6403-4f9c-8f22-47751620ebbd","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-6bfb8f18-63e8-4bc8-bcc7-c99040c81a01","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-31b03aab-efd6-44cb-900d-f9f43454b99b","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-c1f19f77-4f07-45a3-a064-07fec271c55e","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-ff5e003f-584f-4317-9b9d-bdd5e21b6e61","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-4a63560e-ff47-479e-a13a-736df62dd520","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-85e5a3b1-39fe-4151-953d-6f9a02232b68","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-2dd23e1c-d020-420f-8fda-effa5a5d822c","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAMK","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-a9c04219-17ad-4725-bba8-89892851809b","object":"chat.completion","created":1798685859,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAM","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
...
