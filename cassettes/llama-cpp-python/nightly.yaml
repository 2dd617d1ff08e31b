# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-31T05:00:15Z', release: 4}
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
      fingerprint: 06203a598df5
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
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
        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENENDIN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "G"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " here,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENDING"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " again"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2acd532-ea30-40ad-8249-30a0a9b9f1e5", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1fee4b8a-3753-40e7-81aa-a358bffba729", "model": "scripted", "created": 1798693218, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-99fb1af3-557e-421c-8667-b12c385fda70","object":"chat.completion","created":1798693218,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-f8f50e46-a9c8-4159-b4e8-9fe4ef2cae4c","object":"chat.completion","created":1798693219,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}'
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
        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80d365fe-a9b0-45da-b926-2fb046b8fdf6", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-13bd1519-1b1a-4a09-ab86-f726b496fe08", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d5faec4c-9bd4-4e5d-a3c3-0e529b92ee68", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0d87e5ba-83ad-4888-98d8-dd56e5a4c7c5", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-13901eea-e707-4deb-8d2c-8a2c64b712a2","object":"chat.completion","created":1798693219,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-7e220454-5c98-4fd8-a7b6-557b5b3562bf","object":"chat.completion","created":1798693219,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3059"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3639d953-87fb-4a76-b3ee-71be7ee4b67d", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-45205cf3-f351-4e36-8808-318940ca7eb9", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-45205cf3-f351-4e36-8808-318940ca7eb9", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-45205cf3-f351-4e36-8808-318940ca7eb9", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-45205cf3-f351-4e36-8808-318940ca7eb9", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-45205cf3-f351-4e36-8808-318940ca7eb9", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-45205cf3-f351-4e36-8808-318940ca7eb9", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: "{\"id\":\"chatcmpl-0845043f-6a9e-43cd-a99e-f17d63ab7317\",\"object\":\"chat.completion\",\"created\":1798693219,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
      string: "{\"id\":\"chatcmpl-ca54eef9-914f-405d-ba8d-f16884a9325a\",\"object\":\"chat.completion\",\"created\":1798693219,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eat)"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a6d0aa3-2e9b-4c1f-892a-c1c0487eddc8", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-31b6e4b8-9c8b-4412-b4c3-b142a63e10bb", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-jazz"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " rests"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-57131719-7a1b-494e-85bc-d4295aa293cd", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-ea661347-d8d8-47f6-9642-86bf7b7e8512", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea661347-d8d8-47f6-9642-86bf7b7e8512", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea661347-d8d8-47f6-9642-86bf7b7e8512", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea661347-d8d8-47f6-9642-86bf7b7e8512", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea661347-d8d8-47f6-9642-86bf7b7e8512", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea661347-d8d8-47f6-9642-86bf7b7e8512", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ea661347-d8d8-47f6-9642-86bf7b7e8512", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-4ce71a49-4add-4942-aebc-64cc51ea1a7d","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-3709359f-6dc7-4444-b815-0d0a77a9679c","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-3dbbf0d1-d4ad-4924-93fa-37174f9dd33a","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Run"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "print(\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " equal\")"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "That"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9afdf2a-afb8-4843-9d9a-455314ba4072", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Run"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "print(\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " e"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7ade9ac1-c303-4b7e-bb9d-e0ee1c508ec7", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-68c8f716-01d3-4c95-9a97-a5539f4ad2ad","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-d1bd2038-2d08-421d-96d4-8cc6fcb85051","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-9301b4d1-aa86-446b-a3ab-570ebeb32013","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-dc7a4fa6-b88f-43b7-87be-110be10bcdda","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-d19c48c4-2422-4a18-b665-1b93b34bcc25","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-e04f0d42-1f5a-4f2a-aa98-8c61012da1ff","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFGBD\")\n```\nThBt Cs Ct","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-46e188e6-614c-40f1-8951-f8eec0d29de1","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFG","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-087dfa94-67f8-4262-8bd2-4842a32b9abb","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-ha-ha-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ho"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " went"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-01b66e9e-d8d1-44ce-840f-73ee090e5586", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ecf2868f-c0e8-4078-ad18-835a0c7cfe7d", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-06b46ca0-4b13-47a7-a246-f7a7a409b2ab", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ae6de43f-ace7-4d3e-ae26-0a11c178300c", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7733a58f-d99b-4b6e-a26e-6435df716c02", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1162d5ab-1cf9-4ed0-9de0-f315bc5ee1ad", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-df62d6a6-ca1b-43e3-86a3-f63c6c51e2eb","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-974197c8-62c3-4d33-b9aa-d6653b923c1c","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2afbe306-dd32-4abb-9c61-c2da7f985e63", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-42601b94-1b76-4f6f-95fa-0451519d445d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-676f3d00-944e-4c90-a736-3236b053f460","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
      string: '{"id":"chatcmpl-92bbceeb-4bac-468c-8730-bb9ceb8faed7","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-c9802ec8-b0c7-41d3-b340-ff79f05717e0","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-6a81fe59-4c03-44ea-a184-c5dcae900cc1","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-5298dee0-9451-4a5b-a172-3749f338304c","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-bf804c7a-3d4e-4339-8d1b-b69445188971","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}'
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
      string: '{"id":"chatcmpl-baa228d1-144f-46d9-9a1c-a488611172fd","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-fb49a1d2-962e-480e-94d4-cb69c2e05fe0","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-4e40e516-b9d3-4f18-b800-36efe1562b7a","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b9d78245-e40f-4fb8-84ff-019458675979", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-df8869d0-3472-42ca-abaf-d5c16853f0d8", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-14870608-e153-4d71-9636-a7907e846e6b","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dea80742-44bc-48ba-9bba-11f3bd1cd8c1", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41ce33a0-d05a-4d94-8fb4-254209093d30", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-bd76e7f1-45cd-4777-aaac-5b508c3c846c","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-64d80539-2a7d-4b47-9d9b-8b87e56b25c8","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick b","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1112"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hall"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2d867e40-f695-44b4-a2c7-eab9bc219f8a", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c024dcdd-18cb-459a-bf08-10471cbdd6f1", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-853fe753-5b4a-4f48-be6c-6f0e3fe8945c", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-d82dbd73-e8b6-4f2a-be8e-3dcbf0483959","object":"chat.completion","created":1798693219,"model":"scripted","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":34,"total_tokens":372}}'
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
      string: '{"id":"chatcmpl-c5a3069a-dc3b-4492-bce0-a5a29de3f54e","object":"chat.completion","created":1798693219,"model":"scripted","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}'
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
        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "We"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " open"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " file"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3445"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \"\"a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " type:\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"a,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new%"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "20\u00e9&amp"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";<{{x}}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " day"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " night"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " comes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " after"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it\"\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2927a756-20b3-4eca-a699-6e892ae6e32f", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "We"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " open"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " file"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3445"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \"\"a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " type:\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-39e6978b-68f8-4397-a831-1a492c7cea34", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-bd4aa5c5-eee3-4684-b781-a587b0fd5e70","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " thirtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fourtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fifteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sixteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sevente"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "en"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eightee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ninetee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twenty"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-77e99e49-34e5-4290-a37e-c6ba1fa82d78", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-60756038-9880-4a87-bc3f-a015aed50233", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60756038-9880-4a87-bc3f-a015aed50233", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60756038-9880-4a87-bc3f-a015aed50233", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " game"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " song"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " owners"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " wrote"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " for"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " their"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " first"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " son,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " big"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " puzzle"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc983c80-965d-4061-9482-a2bedfbf16aa", "model": "scripted", "created": 1798693219, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " game"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " song"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " owners"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " wrote"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " for"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " their"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " first"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " son,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " big"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " pu"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-345ec5af-7fa0-42b2-bb0f-f1df55dc31bb", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " in"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " null"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " time"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd08841a-b78a-4547-8437-47ad6c4fb33b", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " in"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e80a9b99-690e-4dd2-b549-3280230be594", "model": "scripted", "created": 1798693220, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-20841dd0-dcbe-44eb-9b46-f61a69651430","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-eab4588e-3b08-49a3-9b7e-5adaa22fc8eb","object":"chat.completion","created":1798693220,"model":"scripted","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " thirtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fourtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fifteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sixteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sevente"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "en"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eightee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ninetee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twenty"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6179225a-74e0-48c2-8301-9e7e29bd4e77", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-e586822a-e81d-40ae-9c09-4c6f310c602d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e586822a-e81d-40ae-9c09-4c6f310c602d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e586822a-e81d-40ae-9c09-4c6f310c602d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e586822a-e81d-40ae-9c09-4c6f310c602d", "model": "scripted", "created": 1798693221, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-4e94d479-7271-4bc2-91b2-ab70922cc0f7","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-eecf112d-4f16-4bd8-8ebc-70770b50e908","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-f967cb2a-2e8a-47e7-98f3-33261dd3a3a4","object":"chat.completion","created":1798693221,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
        data: {"id": "chatcmpl-e87d81ca-8507-4029-85b1-dd66653bfeb9", "model": "scripted", "created": 1798693222, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e87d81ca-8507-4029-85b1-dd66653bfeb9", "model": "scripted", "created": 1798693222, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e87d81ca-8507-4029-85b1-dd66653bfeb9", "model": "scripted", "created": 1798693222, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-efd06790-575b-4345-930e-283e11115879","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-163ada00-084f-4c2c-a1d3-e0c3c331d6e0","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-a9425f7d-24b7-48be-9b11-75e7475b0ffd","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-5af5c590-1d21-479b-9801-1c94dfcf7c6f","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364}}'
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
      string: '{"id":"chatcmpl-7b850305-3356-4370-a89d-5cc8891cfee6","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-43f8ffd2-75f4-48a4-bda9-175513388691","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-eba748b6-0f61-4b46-8ab7-e671bb10af2b","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-59ef6f87-42aa-4ab4-bdad-9c1a8fb43cad","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-46e8c87f-5e80-4077-9054-23946809e6f5","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-c4554b18-9a36-43a7-8ace-964a3e48b1dd","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-d3b0f96a-1eca-4824-a2eb-a6ffb9b73f48","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-f786f88b-0c0d-46a9-9eea-d0ed1a75db1e","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-828aacc3-3cce-4408-bd70-f4edf76c7444","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-c7b22a72-2e62-44b1-94e5-c06160e30bc8","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-0a1f29f0-13b3-4a4d-ac70-79fc897e384c","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAMK","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-83570f09-50ae-450f-96cc-114ab20cc01f","object":"chat.completion","created":1798693222,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAM","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
...
