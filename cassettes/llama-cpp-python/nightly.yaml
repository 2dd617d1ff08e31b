# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-30T10:03:43Z', release: 4}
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
        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENENDIN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "G"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " here,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENDING"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " again"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-64f1622f-ad3c-41ed-9dad-c120345a6191", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1x5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " cafe"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83a731a9-7417-4f23-bad3-39cc150dae74", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-bfa6c513-421e-47d6-b19d-5698cd3a0002","object":"chat.completion","created":1798625026,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-6b0117db-c32c-43a6-8a3d-a34283cb7571","object":"chat.completion","created":1798625026,"model":"scripted","choices":[{"index":0,"message":{"content":"The Answer is no, Answer no, answer: maybe so, final","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}'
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
        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9824f278-25f8-4dd8-904d-49a95dc635bc", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "theEND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " STOPS,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " words"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "**"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " yet,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8f4f3ed-ba80-4ae9-b1fb-e67427f518eb", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a59add5b-2168-4c2e-86da-5bc67ca1d1b9", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Tom"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " &"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Jerry"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " reach"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " path"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-eec015cd-67e5-48b0-9b96-565589476719", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-c277ae96-b4ab-4df2-a943-87fc06cfe5a5","object":"chat.completion","created":1798625026,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-4cbbd294-b424-4f9d-ac77-0ccc73022261","object":"chat.completion","created":1798625027,"model":"scripted","choices":[{"index":0,"message":{"content":"Use this or that one here: x","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u3059"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9258c41c-b204-4967-b537-61983c4478a3", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-11f4e20e-3af7-4814-9642-f19a2c8e2e76", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-11f4e20e-3af7-4814-9642-f19a2c8e2e76", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Gr\u00fc\u00dfe,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-11f4e20e-3af7-4814-9642-f19a2c8e2e76", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-11f4e20e-3af7-4814-9642-f19a2c8e2e76", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \ud83c\udf0a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-11f4e20e-3af7-4814-9642-f19a2c8e2e76", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \u3053\u308c\u3067\u7d42"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-11f4e20e-3af7-4814-9642-f19a2c8e2e76", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: "{\"id\":\"chatcmpl-f990a49a-ab8c-47ab-9940-2c0eb5eb3668\",\"object\":\"chat.completion\",\"created\":1798625027,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
      string: "{\"id\":\"chatcmpl-a8f4bf3e-213f-4412-92cc-2fa9eb4fd517\",\"object\":\"chat.completion\",\"created\":1798625027,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"The END of the day in 日本 \U0001F30A is a caf\",\"role\":\"assistant\"},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":12,\"total_tokens\":350}}"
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
        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eat)"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5bf2ae8a-821f-4ecb-ad81-052855e40b8f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "First"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " (the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " quick"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " brown"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fox"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " jumps"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " over"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lazy"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " dog"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " runs"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " bed),"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " second"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-60ee01a5-a3d1-45a3-8abc-5b96020a536d", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-jazz"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " rests"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9dac54e2-7ae3-4b3a-b866-3dfe662a580b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-33a47966-0073-4cf1-8617-fbef02439a23", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33a47966-0073-4cf1-8617-fbef02439a23", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33a47966-0073-4cf1-8617-fbef02439a23", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " band"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33a47966-0073-4cf1-8617-fbef02439a23", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33a47966-0073-4cf1-8617-fbef02439a23", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33a47966-0073-4cf1-8617-fbef02439a23", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nu-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33a47966-0073-4cf1-8617-fbef02439a23", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-55e11904-e691-4ab6-ab8f-56f829df6b4a","object":"chat.completion","created":1798625027,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-fbb80d87-032d-4528-b068-5607fb3480f8","object":"chat.completion","created":1798625027,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-cf507597-08a4-42a9-949b-3b67b4276e94","object":"chat.completion","created":1798625027,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Run"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "print(\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " equal\")"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "That"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4b2a09bb-4a36-4955-89e5-cc2a6eee3d2e", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Run"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "```"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "print(\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " e"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-28c577c2-64f9-4858-a989-6d56aaed141b", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-82e5b325-fb99-406a-97cf-d10060a6ef2b","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-f138959a-204a-4516-a01d-38d0381434cf","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-7280a606-798f-4301-942c-175494290721","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-d1f73b54-ae78-4402-b80b-6862820cc7b6","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-cb2764ca-f126-4e22-8396-5e1473668630","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Run this:\n```\nprint(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-793c4ed6-05bc-4d7e-bcf5-b9620989c96a","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFGBD\")\n```\nThBt Cs Ct","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":14,"total_tokens":352}}'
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
      string: '{"id":"chatcmpl-ac0129e4-0f33-4fa5-bc07-3f72a6fa6061","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not eFG","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-0625a2be-44e4-49a2-865c-96a323de08df","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"RGn thCs:\n```\nprCnt(\"not e","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-ha-ha-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ho"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " went"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " home"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9d021126-3eca-4a9f-9b9f-7daf5604b4f5", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "They"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " laughed"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " said:ha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-782f2c1a-4e6c-423e-9444-8b6c7224a88f", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-921664b0-e8b8-4567-ba2b-d140e6d0585b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " we"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d55c4813-3238-43a4-8342-65182243eabc", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12e406dd-a0f6-489f-9e03-9624eaeddb1e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Al!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Alan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Ally"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " met"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ENTRY,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ran"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cffbc513-88a5-4696-b91b-6abc97df91c0", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-972ffc42-1801-4bde-afe4-81c234fd7a34","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-88213b3a-8e7a-4910-a759-108e37c6d886","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd74996f-5692-45d7-bfec-644dc52a568e", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " It"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " space"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " :"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u2028"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ends"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " newline"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f004a1d-02c6-44cd-9bf7-c9e72025d6b4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-d94b8813-02e6-49da-ba58-1612e09ce73a","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
      string: '{"id":"chatcmpl-982087ef-4c57-41a4-986a-c771232002b5","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-c27948b3-68a6-41f5-b607-f5fa97ed6cea","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-9ccbd8e6-76bb-4377-94b6-d83548beb48e","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
      string: '{"id":"chatcmpl-8bb5231d-7dd5-436e-a65a-d55e96479b63","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-e781a694-acc1-4881-a58a-489d93bf9e08","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":15,"total_tokens":353}}'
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
      string: '{"id":"chatcmpl-ac0bdf98-babd-4b63-b364-6df1363e087d","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-d68176bb-9ef2-4545-b610-2e3648af1ccc","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-0464d9e2-d3be-4b1d-b1e2-02bfc5c051c3","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-47128f7d-537b-4ad2-9142-0f748d6fbc80", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2fc1247-3da3-4722-bb2d-8336d975e63d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-611d0344-45ae-4ae8-b0a8-60085b553a23","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1e1f9e35-57cf-49c1-a5cc-44bc424501bd", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f71a4043-2ff8-4181-a67d-1aef76f84254", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-61d98487-079a-4249-9c80-e85d419958b1","object":"chat.completion","created":1798625027,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick book and then she left","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-4613f952-176a-49c7-999d-521ba680d1e6","object":"chat.completion","created":1798625027,"model":"scripted","choices":[{"index":0,"message":{"content":"She gave me a thick b","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1112"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hall"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cf508138-e924-49c5-aa88-5900f63e02c8", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " but"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a52fa76f-0746-4809-b958-71a1a59a1f73", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e6be9fcb-b103-4297-998f-69846be10aaf", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-316806c7-2cb3-4c20-8a53-bf7a1edd5169","object":"chat.completion","created":1798625026,"model":"scripted","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":34,"total_tokens":372}}'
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
      string: '{"id":"chatcmpl-ce99c385-94bd-4f71-a21a-82eeeb5ab23b","object":"chat.completion","created":1798625026,"model":"scripted","choices":[{"index":0,"message":{"content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":32,"total_tokens":370}}'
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
        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "We"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " open"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " file"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3445"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \"\"a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " type:\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"a,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " C:\\new%"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "20\u00e9&amp"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ";<{{x}}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " day"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " night"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " comes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " after"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it\"\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-10ce6920-44d4-4f0e-976a-522c7ee629b2", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "We"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " open"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " file"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 3445"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " caf\u00e9,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \"\"a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b\"\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " type:\""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f1c76b3c-0aac-49eb-bdbf-f79317960f36", "model": "scripted", "created": 1798625026, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-bab74926-855f-4a16-ba41-dfa79e5f1dce","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355}}'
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
        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " thirtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fourtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fifteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sixteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sevente"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "en"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eightee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ninetee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twenty"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dc7f5b9-6a90-4631-88fe-9514a1130d73", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f6627908-2029-4f4d-a7e1-c7bd0825a64d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f6627908-2029-4f4d-a7e1-c7bd0825a64d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f6627908-2029-4f4d-a7e1-c7bd0825a64d", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " game"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " song"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " owners"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " wrote"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " for"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " their"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " first"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " son,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " puzzle"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " at"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " end"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-67688856-3e2c-4bf2-a673-5b00ed076e7b", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " game"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " opens"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " with"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " song"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " that"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " owners"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " wrote"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " for"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " their"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " first"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " son,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " pu"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bd557192-4ee1-4090-b127-dda4f1049db0", "model": "scripted", "created": 1798625027, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " in"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " null"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " time"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-09921fa0-c451-40d9-9f98-e870ac788cc4", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "The"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " log"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " says"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " data:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " [DONE]"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " in"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 12,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 1102"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " or"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " 11012."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Human:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " User:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " hi,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ###"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observa"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "tion:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f8718e2a-d428-4e87-9b38-c0094a912757", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-47a17064-f37b-47c4-9c5d-b33d3078a653","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":19,"total_tokens":357}}'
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
      string: '{"id":"chatcmpl-9ad81512-f891-4dc6-8035-32c602bd243c","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Run these:\n```\necho 11012 or 3445 and then ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " thirtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fourtee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " fifteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sixteen"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " sevente"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "en"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eightee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ninetee"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twenty"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f5756dc5-fa8e-4d5d-bbf5-e725e6ea8280", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-ac982484-3479-42f9-8bd7-7c0a16cac921", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ac982484-3479-42f9-8bd7-7c0a16cac921", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Count:"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ac982484-3479-42f9-8bd7-7c0a16cac921", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ac982484-3479-42f9-8bd7-7c0a16cac921", "model": "scripted", "created": 1798625028, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-bf53ccf7-c117-4b72-9c7a-25962ad66916","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-6b533eaf-8d1c-4b14-b3d4-f12f2ce3bcbc","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-a1cdf8b4-ace9-4862-81f7-88cc4452c1c4","object":"chat.completion","created":1798625028,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
        data: {"id": "chatcmpl-e9e7f52e-8c3e-4442-a7c3-0533c001bf26", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9e7f52e-8c3e-4442-a7c3-0533c001bf26", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e9e7f52e-8c3e-4442-a7c3-0533c001bf26", "model": "scripted", "created": 1798625029, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-9389c1ce-e2b6-4009-96c8-29ca94c24f8b","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-37ac2ea9-2111-46cf-8728-8d158682495e","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-1efefbff-d0c9-4ba0-9be5-3a4667e67960","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-2300c139-67a6-496b-926d-69e6e3e72ff4","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":26,"total_tokens":364}}'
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
      string: '{"id":"chatcmpl-f92463cd-d5ac-48f9-a9b5-757338ddf2dd","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-750984da-2e4e-4c92-aba4-fa741d8fac31","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-a1d09386-fcfc-4636-910b-474c99b2d99c","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-ed513210-60aa-4b23-941e-16e909baa7b3","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: on","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-c96ef533-d98f-4673-815a-a17620855da0","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: o","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
      string: '{"id":"chatcmpl-b6a0c84e-fac1-47bc-a8e7-6d6d23ebf3df","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-fe6dcfce-c470-4ac0-991a-7e30aca20bf1","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-0f82285d-44cc-4e71-bcc4-aa01e026a6b5","object":"chat.completion","created":1798625029,"model":"scripted","choices":[{"index":0,"message":{"content":"Count: one two three four five six seven eight","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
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
      string: '{"id":"chatcmpl-e5ab1953-33a8-40f1-9dbb-267b230c1c19","object":"chat.completion","created":1798625030,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-d25f6975-0460-4498-a5fb-ce54627574f4","object":"chat.completion","created":1798625030,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-8e4acdbf-916a-4fca-b46e-414f087fd618","object":"chat.completion","created":1798625030,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAMK","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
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
      string: '{"id":"chatcmpl-b27136fa-46d5-4bef-b814-7a51d6e2fe67","object":"chat.completion","created":1798625030,"model":"scripted","choices":[{"index":0,"message":{"content":"DMQKPBAM","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
...
